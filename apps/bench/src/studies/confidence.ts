import { type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { type Example, holdOutClasses } from '@ood/data';
import { fewOfEach } from '@ood/runtime/examples';
import type { Study } from './study.ts';

const [SHOTS, LABELLED, MOST_ROWS, BINS] = [10, 200, 2000, 10];

const figures = { error: 'Calibration error', confidence: 'Mean confidence', right: 'Best guesses that are right' };

export const confidence: Study<keyof typeof figures> = {
  name: 'confidence',
  caption: `Confidence after ${LABELLED} labelled texts, from ${SHOTS} examples an intent, with half of the intents unknown`,
  datasets: ['banking', 'clinc150', 'stackoverflow'],
  seeds: [0, 1, 2, 3, 4],
  figures,
  async measure(whole, seed, settings) {
    const dataset = holdOutClasses(whole, { known: 50, seed });
    // Both come from the test rows, since CLINC's validation rows have another share of unknown texts.
    const rows = new Random(seed).shuffle(dataset.test);
    const trained = await train(fewOfEach(dataset.train, SHOTS, seed), { ...settings, seed });
    const { model } = await trained.calibrate(rows.slice(0, LABELLED));
    const guesses = await guess(model, rows.slice(LABELLED, LABELLED + MOST_ROWS));
    for (const each of [trained, model]) await each.dispose();
    return {
      error: 100 * calibrationError(guesses),
      confidence: (100 * total(guesses, 'confidence')) / guesses.length,
      right: (100 * total(guesses, 'right')) / guesses.length,
    };
  },
};

type Guess = Record<'confidence' | 'right', number>;

async function guess(model: Model, rows: Example[]): Promise<Guess[]> {
  const predictions = await model.predict(rows.map(({ text }) => text));
  return predictions.map(({ confidence, bestGuess }, row) => ({
    confidence: confidence ?? 0,
    right: Number(bestGuess === rows[row].label),
  }));
}

const total = (guesses: Guess[], part: keyof Guess): number => guesses.reduce((sum, each) => sum + each[part], 0);

/** The gap between confidence and the share of right guesses, in bins of equal width, each weighted by its size. */
export function calibrationError(guesses: Guess[]): number {
  const bins = [
    ...groupBy(guesses, ({ confidence }) => String(Math.min(BINS - 1, Math.floor(confidence * BINS)))).values(),
  ];
  const gaps = bins.map((bin) => Math.abs(total(bin, 'confidence') - total(bin, 'right')));
  return gaps.reduce((sum, gap) => sum + gap, 0) / guesses.length;
}
