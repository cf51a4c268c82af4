// Which rows are left out together. Dealing each class's rows out in turn leaves every class in every fold's training rows.
import { Random } from '@ood/core/random';
import { groupBy } from '@ood/core/tally';
import type { HeadRows } from './head-rows.ts';
import { sparedTwins } from './spared-twins.ts';

const FOLDS = 10;
/** So many scores put a 10% threshold within about 2 points, and no more rows are left out. */
const ENOUGH_ROWS = 800;
/** Scoring every row takes a fit for every fold, so past this many rows there are fewer. */
const FEWER_FOLDS = { fromRows: 3000, folds: 4 };
/** A head that judges answers should be much like the final one: it lacks about this share of the rows. */
const ANSWER_FOLDS = { share: 0.03, fewest: 2, most: 8 };

function deal(sets: readonly number[][], folds: number): number[][] {
  return [...groupBy(sets.keys(), (place) => place % folds).values()].map((own) => own.flatMap((place) => sets[place]));
}

function dealExamples(rows: HeadRows, mayLeave: (row: number) => boolean, seed: number): number[][] {
  return new Random(seed).shuffle(sparedTwins(rows, mayLeave)).sort(([a], [b]) => rows.labels[a] - rows.labels[b]);
}

/** Enough of the intents' examples for a threshold. */
export function foldsForThreshold(rows: HeadRows, mayLeave: (row: number) => boolean, seed: number): number[][] {
  const sets = dealExamples(rows, mayLeave, seed);
  const folds = deal(sets, Math.max(FOLDS, Math.floor(sets.flat().length / ENOUGH_ROWS)));
  let held = 0;
  return folds.filter(({ length }) => {
    held += length;
    return held - length < ENOUGH_ROWS;
  });
}

/** Every example that its intent can spare, and every out-of-scope one. */
export function foldsOfAll(rows: HeadRows, seed: number): number[][] {
  const sets = dealExamples(rows, (row) => rows.sources[row] >= 0, seed);
  for (let row = rows.labels.length; row < rows.sources.length; row++) sets.push([row]);
  return deal(sets, rows.labels.length > FEWER_FOLDS.fromRows ? FEWER_FOLDS.folds : FOLDS);
}

/** The given rows, but for an intent's only example: without it the intent is unknown, and its score no valid text's. */
export function foldsOfAnswers({ labels, sources }: HeadRows, answers: readonly number[]): number[][] {
  const examples = groupBy(
    [...labels.keys()].filter((row) => sources[row] >= 0),
    (row) => labels[row],
  );
  const spared = answers.filter((row) => examples.get(labels[row])?.length !== 1);
  const { share, fewest, most } = ANSWER_FOLDS;
  const folds = Math.min(most, Math.max(fewest, Math.ceil(spared.length / (share * sources.length))));
  return deal(
    spared.map((row) => [row]),
    folds,
  );
}
