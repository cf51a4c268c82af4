import type { Matrix } from '../math/matrix.ts';

/** What a text's vector was pooled from. */
export interface TokenVectors {
  /** Each token as the vocabulary writes it. A special or unknown one, or a prompt's, is empty. */
  pieces: string[];
  /** [tokens, size] */
  states: Matrix;
  /** Whether a token's vector depends on the other tokens. */
  inContext: boolean;
}

export interface Embeddings {
  /** [texts, size]. Each row has length 1, or is all zeros where the encoder could read nothing. */
  vectors: Matrix;
  truncated: boolean[];
  /** For each text, where they were asked for. */
  tokens?: TokenVectors[];
}

/** Gives a text a direction. A text's vector does not depend on the other texts. */
export interface Encoder {
  embed(texts: readonly string[], withTokens?: boolean): Promise<Embeddings>;
  /** How many tokens a word or symbol takes; 0 if the encoder has none for it. */
  countTokens(word: string): number;
  dispose(): Promise<void>;
}
