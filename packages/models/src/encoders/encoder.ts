import type { Matrix } from '@ood/engine';

/** All that is needed to find the same encoder again, and to know that it is the same. */
export interface EncoderRecord {
  /** A Hub id, or the absolute path of a folder. */
  id: string;
  /** The Hub's commit. Null for a folder. */
  revision: string | null;
  /** The SHA-256 of the weights, and of the tokenizer. */
  checksums: { model: string; tokenizer: string };
  pooling: 'mean' | 'first';
}

export interface Embeddings {
  /** [texts, size]. Each row has length 1. */
  vectors: Matrix;
  truncated: boolean[];
}

/** A frozen sentence encoder. A text's vector does not depend on the other texts. */
export interface Encoder {
  record: EncoderRecord;
  backend: string;
  embed(texts: readonly string[]): Promise<Embeddings>;
}
