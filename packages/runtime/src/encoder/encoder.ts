import type { Matrix } from '../math/matrix.ts';

export interface Embeddings {
  /** [texts, size]. Each row has length 1, or is all zeros where the encoder could read nothing. */
  vectors: Matrix;
  truncated: boolean[];
}

/** Gives a text a direction. A text's vector does not depend on the other texts. */
export interface Encoder {
  embed(texts: readonly string[]): Promise<Embeddings>;
  /** How many tokens a word or symbol takes; 0 if the encoder has none for it. */
  countTokens(word: string): number;
  dispose(): Promise<void>;
}
