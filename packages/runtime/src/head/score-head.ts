import { type Matrix, normaliseRows, rowOf, zeros } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { sum, topIndices } from '../math/vector.ts';
import { type HeadInputs, type Lexicon, similarities, sliceFeatures, toFeatures } from './features.ts';
import type { InvertedIndex } from './inverted-index.ts';
import { toKernel } from './kernel-function.ts';

/** One regression: its classes' outputs are the kernel of its rows times its coefficients. */
export interface Regression {
  classes: number[];
  rows: Int32Array;
  /** [rows, classes] */
  coefficients: Matrix;
}

/** All that scoring needs, constants included, so that a stored model answers the same when the recipe's constants change. */
export interface Head {
  stretch: Matrix;
  lexicon: Lexicon;
  /** The features of the examples class after class, then of the out-of-scope rows, then of the synthetic ones. */
  dense: Matrix;
  sparse: InvertedIndex;
  sharpness: number;
  regressions: Regression[];
  classSizes: number[];
  /** Taken off each example's similarity: being near an example counts for less where its class is tightly packed. */
  discounts: Float32Array;
  /** How many of each class's nearest examples count. */
  neighbourCounts: number[];
  neighbourWeight: number;
  classOffsets: number[];
  /** The rows that are never given as nearest: those that were made from a class's name. */
  hiddenRows: Int32Array;
  /** How many out-of-scope rows there are, and how much of the similarity to the nearest ones is taken off every score. */
  negatives: { rows: number; weight: number } | null;
}

export interface HeadScores {
  /** [texts, classes] */
  scores: Matrix;
  nearest: { row: number; similarity: number }[][];
}

/** How many similarities to hold at once. */
const BLOCK_CELLS = 1 << 22;
const NEAREST = { examples: 3, negatives: 2 };

/**
 * A class's score is its regression's output, plus its nearest examples' discounted similarity, plus its offset, less the
 * text's nearness to out-of-scope rows.
 */
export async function scoreHead(model: Head, inputs: HeadInputs, algebra: Algebra): Promise<HeadScores> {
  const vectors = normaliseRows(await algebra.multiply(inputs.vectors, model.stretch));
  const features = toFeatures({ vectors, ngrams: inputs.ngrams }, model.lexicon);
  const scores = zeros(vectors.rows, model.classSizes.length);
  const nearest: HeadScores['nearest'] = [];
  const blockRows = Math.ceil(BLOCK_CELLS / model.dense.rows);
  for (let start = 0; start < vectors.rows; start += blockRows) {
    const values = await similarities(
      sliceFeatures(features, start, start + blockRows),
      model.dense,
      model.sparse,
      algebra,
    );
    for (let index = 0; index < values.rows; index++) {
      const own = rowOf(values, index);
      nearest.push(nearestExamples(model, own));
      scoreByNeighbours(model, own, rowOf(scores, start + index));
    }
    toKernel(values.data, model.sharpness);
    for (const { classes, rows, coefficients } of model.regressions) {
      const outputs = await algebra.multiply(pickColumns(values, rows), coefficients);
      for (let index = 0; index < values.rows; index++) {
        const [target, source] = [rowOf(scores, start + index), rowOf(outputs, index)];
        for (let i = 0; i < classes.length; i++) target[classes[i]] += source[i];
      }
    }
  }
  return { scores, nearest };
}

function nearestExamples({ discounts, hiddenRows }: Head, similarity: Float32Array): HeadScores['nearest'][0] {
  const ofExamples = similarity.slice(0, discounts.length);
  for (const row of hiddenRows) ofExamples[row] = -Infinity;
  return topIndices(ofExamples, NEAREST.examples)
    .map((row) => ({ row, similarity: ofExamples[row] }))
    .filter((example) => example.similarity > -Infinity);
}

function penaltyOf({ discounts: { length: first }, negatives }: Head, similarity: Float32Array): number {
  if (!negatives) return 0;
  const greatest: number[] = [];
  for (let row = first; row < first + negatives.rows; row++) keepGreatest(greatest, NEAREST.negatives, similarity[row]);
  return (negatives.weight * sum(greatest)) / greatest.length;
}

function scoreByNeighbours(model: Head, similarity: Float32Array, scores: Float32Array): void {
  const { classSizes, discounts } = model;
  const penalty = penaltyOf(model, similarity);
  for (let label = 0, row = 0; label < classSizes.length; label++) {
    const count = model.neighbourCounts[label];
    const greatest: number[] = [];
    for (const end = row + classSizes[label]; row < end; row++)
      keepGreatest(greatest, count, similarity[row] - discounts[row]);
    scores[label] = (model.neighbourWeight * sum(greatest)) / count + model.classOffsets[label] - penalty;
  }
}

/** Offers a value to a list of the `count` greatest so far, which is in descending order. */
export function keepGreatest(greatest: number[], count: number, value: number): void {
  if (greatest.length === count && value <= greatest[count - 1]) return;
  let place = Math.min(greatest.length, count - 1);
  for (; place > 0 && greatest[place - 1] < value; place--) greatest[place] = greatest[place - 1];
  greatest[place] = value;
}

function pickColumns(matrix: Matrix, columns: Int32Array): Matrix {
  let inOrder = 0;
  while (inOrder < columns.length && columns[inOrder] === inOrder) inOrder++;
  if (inOrder === matrix.columns) return matrix;
  const picked = zeros(matrix.rows, columns.length);
  for (let row = 0; row < matrix.rows; row++) {
    const [source, target] = [rowOf(matrix, row), rowOf(picked, row)];
    for (let i = 0; i < columns.length; i++) target[i] = source[columns[i]];
  }
  return picked;
}
