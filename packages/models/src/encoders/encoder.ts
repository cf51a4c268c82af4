import type { Encoder as RuntimeEncoder } from '@ood/runtime/encoder';
import type { Matrix } from '@ood/runtime/math';
import type { ModelRecord } from '../pretrained/model-record.ts';

export interface Embeddings {
  /** [texts, size]. Each row has length 1, or is all zeros where a table has none of the text's tokens. */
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
