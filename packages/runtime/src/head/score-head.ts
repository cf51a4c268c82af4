import type { ByteMatrix } from '../math/byte-matrix.ts';
import { openProducts } from '../math/fixed-products.ts';
import { type Matrix, normaliseRows, rowOf, zeros } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { sum } from '../math/vector.ts';
import { type HeadInputs, type Lexicon, sliceFeatures, toFeatures } from './features.ts';
import { addProducts, type InvertedIndex } from './inverted-index.ts';
import { toKernel } from './kernel-function.ts';

/** One regression: its classes' outputs are the kernel of its rows times its coefficients. */
export interface Regression {
  classes: number[];
  rows: Int32Array;
  /** [rows, classes] */
  coefficients: Matrix;
}

/** All that scoring needs, constants included, so that a stored model answers the same when the recipe's constants change. */
export interface Head<Rows extends Matrix | ByteMatrix = Matrix | ByteMatrix> {
  stretch: Matrix;
  lexicon: Lexicon;
  /** The features of the examples class after class, then of the out-of-scope rows, then of the synthetic ones. A fit has them in 32 bits. */
  dense: Rows;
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

type Product = (vectors: Matrix) => Matrix | Promise<Matrix>;

/** With the stretch, with the rows, and with each regression's coefficients. Rows in 8 bits have a faster way than a library's. */
function productsOf({ stretch, dense, regressions }: Head, algebra: Algebra): Product[] {
  const matrices = [stretch, ...regressions.map(({ coefficients }) => coefficients)];
  const { ofRows, ofMatrices } =
    'bytes' in dense
      ? openProducts(dense, matrices)
      : {
          ofRows: (vectors: Matrix) => algebra.multiply(vectors, dense, { transposeB: true }),
          ofMatrices: matrices.map((matrix) => (vectors: Matrix) => algebra.multiply(vectors, matrix)),
        };
  return [ofMatrices[0], ofRows, ...ofMatrices.slice(1)];
}

/**
 * A class's score is its regression's output, plus its nearest examples' discounted similarity, plus its offset, less the
 * text's nearness to out-of-scope rows.
 */
export function openHead(head: Head, algebra: Algebra): (inputs: HeadInputs) => Promise<HeadScores> {
  const [timesStretch, timesRows, ...timesCoefficients] = productsOf(head, algebra);
  const isHidden = new Uint8Array(head.discounts.length);
  for (const row of head.hiddenRows) isHidden[row] = 1;
  const blockRows = Math.ceil(BLOCK_CELLS / head.dense.rows);
  const hasAllRows = head.regressions.map(
    ({ rows }) => rows.length === head.dense.rows && rows.every((row, at) => row === at),
  );

  return async (inputs) => {
    const vectors = normaliseRows(await timesStretch(inputs.vectors));
    const features = toFeatures({ vectors, ngrams: inputs.ngrams }, head.lexicon);
    const scores = zeros(vectors.rows, head.classSizes.length);
    const nearest: HeadScores['nearest'] = [];
    for (let start = 0; start < vectors.rows; start += blockRows) {
      const { dense, sparse } = sliceFeatures(features, start, start + blockRows);
      const values = await timesRows(dense);
      for (let index = 0; index < values.rows; index++) {
        const similarity = rowOf(values, index);
        addProducts(head.sparse, sparse[index], similarity);
        nearest.push(nearestExamples(similarity, isHidden));
        scoreByNeighbours(head, similarity, rowOf(scores, start + index));
      }
      toKernel(values.data, head.sharpness);
      for (const [at, { classes, rows }] of head.regressions.entries()) {
        const outputs = await timesCoefficients[at](hasAllRows[at] ? values : pickColumns(values, rows));
        for (let index = 0; index < values.rows; index++) {
          const [target, source] = [rowOf(scores, start + index), rowOf(outputs, index)];
          for (let i = 0; i < classes.length; i++) target[classes[i]] += source[i];
        }
      }
    }
    return { scores, nearest };
  };
}

function nearestExamples(similarities: Float32Array, isHidden: Uint8Array): HeadScores['nearest'][0] {
  const nearest: HeadScores['nearest'][0] = [];
  for (let row = 0, least = -Infinity; row < isHidden.length; row++) {
    const similarity = similarities[row];
    if (similarity <= least || isHidden[row]) continue;
    let place = Math.min(nearest.length, NEAREST.examples - 1);
    for (; place > 0 && nearest[place - 1].similarity < similarity; place--) nearest[place] = nearest[place - 1];
    nearest[place] = { row, similarity };
    least = nearest[NEAREST.examples - 1]?.similarity ?? -Infinity;
  }
  return nearest;
}

function penaltyOf({ discounts: { length: first }, negatives }: Head, similarity: Float32Array): number {
  if (!negatives) return 0;
  const greatest: number[] = [];
  for (let row = first; row < first + negatives.rows; row++) keepGreatest(greatest, NEAREST.negatives, similarity[row]);
  return (negatives.weight * sum(greatest)) / greatest.length;
}

/** It runs for every row of every prediction, so one list serves all classes, and most rows meet a single comparison. */
function scoreByNeighbours(head: Head, similarity: Float32Array, scores: Float32Array): void {
  const { classSizes, discounts, neighbourCounts, neighbourWeight, classOffsets } = head;
  const penalty = penaltyOf(head, similarity);
  const greatest: number[] = [];
  for (let label = 0, row = 0; label < classSizes.length; label++) {
    const last = neighbourCounts[label] - 1;
    for (let place = 0; place <= last; place++) greatest[place] = -Infinity;
    for (const end = row + classSizes[label]; row < end; row++) {
      const value = similarity[row] - discounts[row];
      if (value <= greatest[last]) continue;
      let place = last;
      for (; place > 0 && greatest[place - 1] < value; place--) greatest[place] = greatest[place - 1];
      greatest[place] = value;
    }
    let total = 0;
    for (let place = 0; place <= last; place++) total += greatest[place];
    scores[label] = (neighbourWeight * total) / (last + 1) + classOffsets[label] - penalty;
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
  const picked = zeros(matrix.rows, columns.length);
  for (let row = 0; row < matrix.rows; row++) {
    const [source, target] = [rowOf(matrix, row), rowOf(picked, row)];
    for (let i = 0; i < columns.length; i++) target[i] = source[columns[i]];
  }
  return picked;
}
