import { Random } from '@ood/core';
import { type Example, holdOutClasses, NO_CLASS } from '@ood/data';
import { detectionMetrics, openWorldMetrics } from '@ood/metrics';
import { fewOfEach } from '@ood/runtime/examples';
import type { Study } from '../study.ts';
import { type Contender, defaultMethod, embedding, type Guess, nlpjs, REFUSED } from './contenders.ts';
import { SETFIT_STEPS, setfit } from './setfit.ts';

/** As in the `few-shot` grid, whose rows these are. */
const [KNOWN, SHOTS, ROWS] = [50, 10, 1000];

const figures = {
  accuracy: 'Accuracy',
  f1Known: 'Known F1',
  auroc: 'AUROC',
  bestGuess: 'Best guess right',
  seconds: 'CPU seconds to train',
};

export interface Guessed extends Guess {
  truth: string | null;
}

export interface PeerStudy extends Study<keyof typeof figures> {
  title: string;
}

const answerOf = ({ label, doubt }: Guess, threshold: number): string | null => (doubt <= threshold ? label : null);

/** The threshold under which the most rows are answered rightly. */
export function bestThreshold(rows: readonly Guessed[]): number {
  const thresholds = [-Infinity, ...rows.map(({ doubt }) => doubt).filter((doubt) => doubt !== REFUSED)];
  const right = thresholds.map((threshold) => rows.filter((row) => answerOf(row, threshold) === row.truth).length);
  return thresholds[right.indexOf(Math.max(...right))];
}

/** Each contender has a study and a file of its own, so that one can be measured again without the others. */
function study(name: string, title: string, contender: Contender): PeerStudy {
  return {
    name: `peers-${name}`,
    title,
    caption: `${title}, from ${SHOTS} examples of each of half of the intents`,
    datasets: ['banking', 'clinc150', 'stackoverflow'],
    seeds: [0],
    figures,
    async measure(whole, seed, settings) {
      const dataset = holdOutClasses(whole, { known: KNOWN, seed });
      const examples = fewOfEach(dataset.train, SHOTS, seed);
      const some = (rows: Example[]): Example[] => new Random(0).shuffle(rows).slice(0, ROWS);
      const validation = some(dataset.validation);
      const rows = [...validation, ...some(dataset.test)];
      const { guesses, seconds } = await contender({ examples, texts: rows.map(({ text }) => text), seed }, settings);
      const guessed = rows.map(({ label }, row) => ({ ...guesses[row], truth: label === NO_CLASS ? null : label }));
      const threshold = bestThreshold(guessed.slice(0, validation.length));
      const test = guessed.slice(validation.length);
      const { accuracy, f1Known } = openWorldMetrics({
        truth: test.map(({ truth }) => truth),
        predicted: test.map((row) => answerOf(row, threshold)),
        labels: [...new Set(examples.map(({ label }) => label))],
      });
      const scored = { scores: test.map(({ doubt }) => doubt), isOod: test.map(({ truth }) => truth === null) };
      const known = test.filter(({ truth }) => truth !== null);
      return {
        accuracy: 100 * accuracy,
        f1Known: 100 * f1Known,
        auroc: 100 * detectionMetrics(scored).auroc,
        bestGuess: (100 * known.filter(({ label, truth }) => label === truth).length) / known.length,
        seconds,
      };
    },
  };
}

export const ownPeerStudy: PeerStudy = study('ood', 'The default method', defaultMethod);

/** SetFit is last, since it alone is slow and needs Python. */
export const peers: PeerStudy[] = [
  ownPeerStudy,
  study('embedding', 'An embedding with a threshold', embedding),
  study('nlpjs', 'nlp.js', nlpjs),
  study('setfit', `SetFit, ${SETFIT_STEPS} steps`, setfit),
];
