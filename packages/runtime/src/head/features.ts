import { type Matrix, pickRows, rowOf, sliceRows, zeros } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import type { Sparse } from './char-ngrams.ts';
import { addProducts, type InvertedIndex, placeOf } from './inverted-index.ts';
import { applyWeights, type NgramWeights } from './ngram-weights.ts';

/** Texts as the head is given them. */
export interface HeadInputs {
  /** An encoder's vectors, of length 1. */
  vectors: Matrix;
  ngrams: Sparse[];
}

export interface LabelledInputs extends HeadInputs {
  /** Each row's class, in ascending order. The rows past the last label are out of scope. */
  labels: Int32Array;
}

export function pickInputs({ vectors, ngrams }: HeadInputs, rows: readonly number[]): HeadInputs {
  return { vectors: pickRows(vectors, rows), ngrams: rows.map((row) => ngrams[row]) };
}

/** Rows whose product, dense plus sparse, is their similarity: a mix of the vectors' cosine and the n-grams'. */
export interface Features {
  dense: Matrix;
  /** It may be shorter than `dense`; the rows past it have no n-grams. */
  sparse: Sparse[];
}

export interface Lexicon extends NgramWeights {
  /** The n-grams' share of a similarity. */
  share: number;
  /** The commonest n-grams, in ascending order. They cause most of a sparse product's work, so they get dense columns. */
  frequent: Int32Array;
}

export function toFeatures({ vectors, ngrams }: HeadInputs, lexicon: Lexicon): Features {
  const [vectorScale, ngramScale] = [Math.sqrt(1 - lexicon.share), Math.sqrt(lexicon.share)];
  const dense = zeros(vectors.rows, vectors.columns + lexicon.frequent.length);
  for (let row = 0; row < vectors.rows; row++) {
    const [source, target] = [rowOf(vectors, row), rowOf(dense, row)];
    for (let i = 0; i < source.length; i++) target[i] = vectorScale * source[i];
  }
  // All rows share two buffers: with one each, a large fit would spend long on collecting garbage.
  const entries = ngrams.reduce((total, grams) => total + grams.keys.length, 0);
  const [keys, values] = [new Int32Array(entries), new Float32Array(entries)];
  let end = 0;
  const sparse = ngrams.map((grams, row) => {
    const [start, weighted] = [end, applyWeights(grams, lexicon)];
    for (let i = 0; i < weighted.length; i++) {
      const column = placeOf(lexicon.frequent, grams.keys[i]);
      if (column >= 0) dense.data[row * dense.columns + vectors.columns + column] = ngramScale * weighted[i];
      else {
        keys[end] = grams.keys[i];
        values[end++] = ngramScale * weighted[i];
      }
    }
    return { keys: keys.subarray(start, end), values: values.subarray(start, end) };
  });
  return { dense, sparse };
}

/** [queries, rows of `dense`] */
export async function similarities(
  queries: Features,
  dense: Matrix,
  sparse: InvertedIndex,
  algebra: Algebra,
): Promise<Matrix> {
  const values = await algebra.multiply(queries.dense, dense, { transposeB: true });
  for (const [index, grams] of queries.sparse.entries()) addProducts(sparse, grams, rowOf(values, index));
  return values;
}

export function sliceFeatures({ dense, sparse }: Features, start: number, end: number): Features {
  return { dense: sliceRows(dense, start, end), sparse: sparse.slice(start, end) };
}
