import { Random } from '@ood/core';
import { meanAndDeviation } from './mean-and-deviation.ts';
import { criticalT, pairedInterval } from './paired-interval.ts';

const HALVES = 32;

/** One method's figure less another's, for one seed. */
export interface Lead {
  /** On all the test rows. */
  whole: number;
  /** On each of `drawHalves`; null where that half lacks the rows that the figure needs. */
  halves: readonly (number | null)[];
}

/**
 * Random halves of the rows, chosen by position alone, so that every method is measured on the same ones. A figure
 * varies from half to half about as much as it would from one whole test set to another.
 */
export function drawHalves<Item>(rows: readonly Item[]): Item[][] {
  const random = new Random(0);
  const draws = rows.map(() => random.uint32());
  return Array.from({ length: HALVES }, (_, bit) => rows.filter((_, row) => (draws[row] >>> bit) & 1));
}

/**
 * The mean lead, with a 95% interval that counts both the seeds and which texts happen to be the test rows. Seeds alone
 * give a deterministic method an interval of no width. Undefined where there is too little of either to tell.
 */
export function leadInterval(leads: readonly Lead[]): ReturnType<typeof pairedInterval> | undefined {
  if (leads.length < 2) return undefined;
  const wholes = leads.map(({ whole }) => whole);
  const { mean, high } = pairedInterval(
    wholes,
    wholes.map(() => 0),
  );
  // The seeds share their test rows, so more seeds do not shrink this part.
  const squares = leads[0].halves.flatMap((_, half) => {
    const values = leads.flatMap(({ halves }) => halves[half] ?? []);
    return values.length < leads.length ? [] : (meanAndDeviation(values).mean - mean) ** 2;
  });
  if (squares.length < HALVES / 2) return undefined;
  const margin = Math.hypot(high - mean, criticalT(squares.length) * Math.sqrt(meanAndDeviation(squares).mean));
  return { mean, low: mean - margin, high: mean + margin };
}
