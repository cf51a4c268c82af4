import type { EvaluationPageInput, EvaluationRow } from '../pages/index.ts';

/** The row that a model would give at a rate of 10%. */
export function predicted(
  text: string,
  truth: string | null,
  bestGuess: string | null,
  familiarity: number,
): EvaluationRow {
  const accepted = familiarity > 0.1;
  const reason = accepted ? 'accepted' : 'unfamiliar';
  return { text, truth, label: accepted ? bestGuess : null, bestGuess, reason, oodScore: -familiarity, familiarity };
}

export const EMPTY_ROW: EvaluationRow = {
  text: '',
  truth: 'card',
  label: null,
  bestGuess: null,
  reason: 'empty',
  oodScore: null,
  familiarity: null,
};

/** Few enough rows to work every figure out on paper. */
export const SMALL_INPUT: EvaluationPageInput = {
  title: 'bank.ood on test.csv',
  method: 'kernel',
  labels: ['card', 'balance'],
  falseReject: 0.1,
  rows: [
    predicted('where is my card', 'card', 'card', 0.9),
    predicted('has it shipped', 'card', 'card', 0.1),
    predicted('card total', 'card', 'balance', 0.3),
    predicted('what is on my card', 'card', 'balance', 0.7),
    predicted('my balance', 'balance', 'balance', 0.8),
    predicted('how much is left', 'balance', 'balance', 0.6),
    predicted('tell me a joke', null, 'card', 0.01),
    predicted('will it rain', null, 'card', 0.02),
    predicted('play jazz', null, 'balance', 0.05),
    predicted('birthday card ideas', null, 'card', 0.2),
  ],
};

/** Made-up predictions over many intents, a fifth of them out of scope. */
export function largeInput(size: number, intents = 150): EvaluationPageInput {
  const labels = Array.from({ length: intents }, (_, index) => `balance_not_updated_after_transfer_${index}`);
  const rows = Array.from({ length: size }, (_, index): EvaluationRow => {
    // Multiples of an irrational number spread evenly, as random ones would, and are the same in every run.
    const spread = (step: number): number => ((index + 1) * step) % 1;
    const intent = Math.floor(spread(Math.SQRT2) * labels.length);
    const isOod = index % 5 === 0;
    const familiarity = spread(Math.PI) ** (isOod ? 12 : 1.2);
    const guess = spread(Math.E) < 0.08 ? (intent + 1 + (index % 3)) % labels.length : intent;
    const text = `I sent money on day ${index}, so why is it not showing in my account?`;
    const row = predicted(text, isOod ? null : labels[intent], labels[guess], familiarity);
    return { ...row, oodScore: Math.log(1.001 - familiarity) - Math.log(familiarity + 1e-6) / 2 };
  });
  return { ...SMALL_INPUT, labels, rows };
}
