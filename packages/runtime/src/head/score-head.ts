import type { ByteMatrix } from '../math/byte-matrix.ts';
import { openProducts } from '../math/fixed-products.ts';
import { type Matrix, normaliseRows, pickInto, rowOf, sliceRows, zeros } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { sum } from '../math/vector.ts';
import type { Sparse } from './char-ngrams.ts';
import { type Features, type HeadInputs, type Lexicon, toFeatures } from './features.ts';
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

/**
 * A class's score is its regression's output, plus its nearest examples' discounted similarity, plus its offset, less the
 * text's nearness to out-of-scope rows.
 */
export function openHead(head: Head, algebra: Algebra): (inputs: HeadInputs) => HeadScores | Promise<HeadScores> {
  const { dense, stretch, regressions } = head;
  const isHidden = new Uint8Array(head.discounts.length);
  for (const row of head.hiddenRows) isHidden[row] = 1;
  const picks = regressions.map(({ rows }) =>
    rows.length === dense.rows && rows.every((row, at) => row === at) ? undefined : rows,
  );
  const featuresOf = (stretched: Matrix, ngrams: Sparse[]): Features =>
    toFeatures({ vectors: normaliseRows(stretched), ngrams }, head.lexicon);

  /** From a text's dense products, which it turns into its kernel with each row. */
  function compare(products: Float32Array, ngrams: Sparse, scores: Float32Array): HeadScores['nearest'][0] {
    addProducts(head.sparse, ngrams, products);
    const nearest = nearestExamples(products, isHidden);
    scoreByNeighbours(head, products, scores);
    toKernel(products, head.sharpness);
    return nearest;
  }

  if ('bytes' in dense) {
    // Text by text, so that nothing as long as the rows is allocated.
    const { ofRows, ofMatrices } = openProducts(dense, [...regressions.map((own) => own.coefficients), stretch]);
    const ofStretch = ofMatrices[regressions.length];
    return ({ vectors, ngrams }) => {
      const [stretched, scores] = [zeros(vectors.rows, vectors.columns), zeros(vectors.rows, head.classSizes.length)];
      for (let text = 0; text < vectors.rows; text++)
        stretched.data.set(ofStretch(rowOf(vectors, text)), text * vectors.columns);
      const features = featuresOf(stretched, ngrams);
      const nearest = features.sparse.map((sparse, text) => {
        const [values, own] = [ofRows(rowOf(features.dense, text)), rowOf(scores, text)];
        const nearest = compare(values, sparse, own);
        for (let at = 0; at < regressions.length; at++)
          addOutputs(own, regressions[at], ofMatrices[at](values, picks[at]));
        return nearest;
      });
      return { scores, nearest };
    };
  }

  const blockRows = Math.ceil(BLOCK_CELLS / dense.rows);
  return async ({ vectors, ngrams }) => {
    const features = featuresOf(await algebra.multiply(vectors, stretch), ngrams);
    const scores = zeros(vectors.rows, head.classSizes.length);
    const nearest: HeadScores['nearest'] = [];
    for (let start = 0; start < vectors.rows; start += blockRows) {
      const block = sliceRows(features.dense, start, start + blockRows);
      const values = await algebra.multiply(block, dense, { transposeB: true });
      for (let text = 0; text < block.rows; text++)
        nearest.push(compare(rowOf(values, text), features.sparse[start + text], rowOf(scores, start + text)));
      for (const [at, regression] of regressions.entries()) {
        const outputs = await algebra.multiply(pickColumns(values, picks[at]), regression.coefficients);
        for (let text = 0; text < block.rows; text++)
          addOutputs(rowOf(scores, start + text), regression, rowOf(outputs, text));
      }
    }
    return { scores, nearest };
  };
}

function addOutputs(scores: Float32Array, { classes }: Regression, outputs: Float32Array): void {
  for (let i = 0; i < classes.length; i++) scores[classes[i]] += outputs[i];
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

function pickColumns(matrix: Matrix, columns: Int32Array | undefined): Matrix {
  if (!columns) return matrix;
  const picked = zeros(matrix.rows, columns.length);
  for (let row = 0; row < matrix.rows; row++) pickInto(rowOf(picked, row), rowOf(matrix, row), columns);
  return picked;
}
