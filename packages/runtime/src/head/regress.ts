import { fromRows, type Matrix, rowOf, sliceRows, zeros } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { solveWithFolds } from '../math/solve.ts';
import { mean } from '../math/vector.ts';
import type { Sparse } from './char-ngrams.ts';
import { similarities, sliceFeatures } from './features.ts';
import type { Group } from './group-classes.ts';
import { type InvertedIndex, invert } from './inverted-index.ts';
import { toKernel } from './kernel-function.ts';
import { DENSITY, type Recipe } from './recipe.ts';
import { keepGreatest, type Regression } from './score-head.ts';
import { FREQUENT } from './weigh-ngrams.ts';

export interface RegressionOptions extends Pick<Recipe, 'sharpness' | 'weights'> {
  ridge: number;
}

/** What all groups share, by row. */
interface Rows {
  dense: Float32Array[];
  /** Synthetic rows have none. */
  sparse: Sparse[];
  labels: Int32Array;
  folds: readonly (readonly number[])[];
  /** To be filled in. The similarities pass by only once, so each own row's density in its class is noted on the way. */
  densities: Float32Array;
}

const NO_NGRAMS: Sparse = { keys: new Int32Array(), values: new Float32Array() };

/** One group's regression, and then the same without each fold. */
export async function regress(
  { classes, own, rivals }: Group,
  { dense, sparse, labels, folds, densities }: Rows,
  { sharpness, ridge, weights }: RegressionOptions,
  algebra: Algebra,
): Promise<Regression[]> {
  const [held, isOwn] = [new Set(folds.flat()), new Set(own)];
  const order = [...own, ...rivals].sort((a, b) => +held.has(a) - +held.has(b));
  const ngrams = order.map((row) => sparse[row] ?? NO_NGRAMS);
  const index = invert(ngrams);
  const vectors = order.map((row) => dense[row]);
  const members = { dense: takingFrequent(vectors, index), sparse: ngrams };
  const targets = zeros(order.length, classes.length);
  const placesOfClass = new Map(classes.map((label) => [label, [] as number[]]));
  for (const [place, row] of order.entries()) {
    if (!isOwn.has(row)) continue;
    rowOf(targets, place)[classes.indexOf(labels[row])] = weights.regression;
    placesOfClass.get(labels[row])?.push(place);
  }
  const closest = order.map((): number[] => []);

  async function band(start: number, end: number): Promise<Matrix> {
    const values = await similarities(
      sliceFeatures(members, start, end),
      sliceRows(members.dense, 0, end),
      index,
      algebra,
    );
    for (let place = start; place < end; place++) {
      const row = rowOf(values, place - start);
      for (const other of placesOfClass.get(labels[order[place]]) ?? []) {
        if (other >= place) break;
        keepGreatest(closest[place], DENSITY.neighbours, row[other]);
        keepGreatest(closest[other], DENSITY.neighbours, row[other]);
      }
      toKernel(row, sharpness);
      row[place] = 1 + ridge;
    }
    return values;
  }

  const placeOf = new Map(order.map((row, place) => [row, place]));
  const placesOfFolds = folds.map((fold) => fold.flatMap((row) => placeOf.get(row) ?? []));
  const solutions = await solveWithFolds(band, targets, placesOfFolds, algebra);
  for (const row of own) densities[row] = mean(closest[placeOf.get(row) as number]);
  // Scoring is quickest where a regression has all rows, in their order.
  const rows = Int32Array.from(order).sort();
  return solutions.map((solution) => ({
    classes,
    rows,
    coefficients: fromRows(Array.from(rows, (row) => rowOf(solution, placeOf.get(row) as number))),
  }));
}

/** A group's rows are alike, and have common n-grams of their own. Those leave the index, for further dense columns. */
export function takingFrequent(vectors: Float32Array[], { keys, starts, rows, values }: InvertedIndex): Matrix {
  const least = vectors.length < FREQUENT.fromRows ? Infinity : FREQUENT.shareOfGroup * vectors.length;
  const frequent = [...keys.keys()].filter((place) => starts[place + 1] - starts[place] >= least);
  const first = vectors[0].length;
  const dense = fromRows(vectors, first + frequent.length);
  for (const [column, place] of frequent.entries()) {
    for (let at = starts[place]; at < starts[place + 1]; at++) {
      dense.data[rows[at] * dense.columns + first + column] = values[at];
      // A product stops at a row that is past the last.
      rows[at] = dense.rows;
    }
  }
  return dense;
}
