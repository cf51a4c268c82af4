import { fromRows, type Matrix, normaliseRows } from '@ood/engine';
import type { Encoder as RuntimeEncoder } from '@ood/runtime/internal';
import type { ModelRecord } from '../pretrained/model-record.ts';

/** The default encoder was trained on no more. */
export const MAX_TOKENS = 256;

export interface Embeddings {
  /** [texts, size]. Each row has length 1. */
  vectors: Matrix;
  truncated: boolean[];
}

/** A frozen sentence encoder. A text's vector does not depend on the other texts. */
export interface Encoder {
  record: ModelRecord;
  backend: string;
  embed(texts: readonly string[]): Promise<Embeddings>;
}

/** An encoder that we opened. Those of the same files share their memory, until the last is disposed of. */
export interface OpenedEncoder extends Encoder, RuntimeEncoder {}

/** The direction of a text, from its tokens' vectors. */
export function pool({ rows, columns, data }: Matrix, { pooling }: ModelRecord): Float32Array {
  const vector = new Float32Array(columns);
  for (let token = 0; token < (pooling === 'first' ? 1 : rows); token++) {
    for (let i = 0; i < columns; i++) vector[i] += data[token * columns + i];
  }
  return vector;
}

export function toEmbeddings(pooled: readonly { vector: Float32Array; truncated: boolean }[]): Embeddings {
  return {
    vectors: normaliseRows(fromRows(pooled.map(({ vector }) => vector))),
    truncated: pooled.map(({ truncated }) => truncated),
  };
}
