import { type Algebra, type Matrix, normaliseRows, rowOf, sliceRows, topIndices, zeros } from '@ood/engine';
import type { Sparse } from './char-ngrams.ts';
import { addProducts, type InvertedIndex } from './inverted-index.ts';
import { applyWeights, type NgramWeights } from './ngram-weights.ts';

/** Texts as the kernel method sees them. */
export interface KernelInputs {
  /** An encoder's vectors, of length 1. */
  vectors: Matrix;
  ngrams: Sparse[];
}

/** One regression: its classes' outputs are the kernel of its rows times its coefficients. */
export interface Regression {
  classes: number[];
  rows: Int32Array;
  /** [rows, classes] */
  coefficients: Matrix;
}

/** All that scoring needs, constants included, so that a stored model answers the same when the recipe's change. */
export interface KernelModel {
  stretch: Matrix;
  /** Stretched, of length 1: the examples class after class, then the out-of-scope rows, then the synthetic ones. */
  vectors: Matrix;
  ngramWeights: NgramWeights;
  ngrams: InvertedIndex;
  /** The n-grams' share of a similarity. */
  lexicalShare: number;
  sharpness: number;
  regressions: Regression[];
  classSizes: number[];
  /** Taken off each example's similarity: being near an example counts for less where its class is tightly packed. */
  discounts: Float32Array;
  neighbourWeight: number;
  classOffsets: number[];
}

export interface KernelScores {
  /** [texts, classes] */
  scores: Matrix;
  nearest: { row: number; similarity: number }[][];
}

/** How many similarities to hold at once. */
const BLOCK_CELLS = 1 << 22;

/** A class's score is its regression's output, plus its three nearest examples' discounted similarity, plus its offset. */
export async function scoreKernel(model: KernelModel, inputs: KernelInputs, algebra: Algebra): Promise<KernelScores> {
  const vectors = normaliseRows(await algebra.multiply(inputs.vectors, model.stretch));
  const scores = zeros(vectors.rows, model.classSizes.length);
  const nearest: KernelScores['nearest'] = [];
  const blockRows = Math.ceil(BLOCK_CELLS / model.vectors.rows);
  for (let start = 0; start < vectors.rows; start += blockRows) {
    const block = sliceRows(vectors, start, start + blockRows);
    const ngrams = inputs.ngrams
      .slice(start, start + blockRows)
      .map((grams) => applyWeights(grams, model.ngramWeights));
    const values = await similarities({ vectors: block, ngrams }, model, algebra);
    for (let index = 0; index < block.rows; index++) {
      const own = rowOf(values, index);
      nearest.push(
        topIndices(own.subarray(0, model.discounts.length), 3).map((row) => ({ row, similarity: own[row] })),
      );
      scoreByNeighbours(model, own, rowOf(scores, start + index));
    }
    toKernel(values.data, model.sharpness);
    for (const { classes, rows, coefficients } of model.regressions) {
      const outputs = await algebra.multiply(pickColumns(values, rows), coefficients);
      for (let index = 0; index < block.rows; index++) {
        const [target, source] = [rowOf(scores, start + index), rowOf(outputs, index)];
        for (let i = 0; i < classes.length; i++) target[classes[i]] += source[i];
      }
    }
  }
  return { scores, nearest };
}

/** [queries, rows]: a mix of the vectors' cosine and the n-grams'. The queries are stretched and weighted already. */
export async function similarities(
  queries: KernelInputs,
  { vectors, ngrams, lexicalShare }: Pick<KernelModel, 'vectors' | 'ngrams' | 'lexicalShare'>,
  algebra: Algebra,
): Promise<Matrix> {
  const scaled = { ...queries.vectors, data: queries.vectors.data.map((value) => value * (1 - lexicalShare)) };
  const values = await algebra.multiply(scaled, vectors, { transposeB: true });
  for (const [index, grams] of queries.ngrams.entries()) addProducts(ngrams, grams, lexicalShare, rowOf(values, index));
  return values;
}

/** Turns similarities into kernel values, in place. */
export function toKernel(values: Float32Array, sharpness: number): void {
  for (let at = 0; at < values.length; at++) values[at] = Math.exp(sharpness * (values[at] - 1));
}

function scoreByNeighbours(model: KernelModel, similarity: Float32Array, scores: Float32Array): void {
  const { classSizes, discounts } = model;
  for (let label = 0, row = 0; label < classSizes.length; label++) {
    const size = classSizes[label];
    let first = -Infinity;
    let second = -Infinity;
    let third = -Infinity;
    for (const end = row + size; row < end; row++) {
      const value = similarity[row] - discounts[row];
      if (value <= third) continue;
      third = Math.min(value, second);
      second = Math.max(second, Math.min(value, first));
      first = Math.max(first, value);
    }
    const mean = (first + (size > 1 ? second : 0) + (size > 2 ? third : 0)) / Math.min(3, size);
    scores[label] = model.neighbourWeight * mean + model.classOffsets[label];
  }
}

function pickColumns(matrix: Matrix, columns: Int32Array): Matrix {
  const picked = zeros(matrix.rows, columns.length);
  for (let row = 0; row < matrix.rows; row++) {
    const [source, target] = [rowOf(matrix, row), rowOf(picked, row)];
    for (let i = 0; i < columns.length; i++) target[i] = source[columns[i]];
  }
  return picked;
}
