/** How the vectors of a text's tokens become one. */
export type Pooling = 'first' | 'last' | 'max' | 'mean' | 'mean-by-root' | 'mean-by-position';

/** What follows the pooling. The numbers are little-endian 32-bit floats, and `weights` is [outputs, inputs]. */
export type PackedLayer =
  | { kind: 'normalise' }
  | { kind: 'dense'; weights: Uint8Array; bias: Uint8Array; activation: 'identity' | 'tanh' | 'relu' | 'sigmoid' };

/** How a transformer's makers mean it to read a text. */
export interface TransformerSettings {
  maxTokens: number;
  trims: boolean;
  lowerCase: boolean;
  /** Put before every text, such as E5's "query: ". */
  prompt: string;
  poolsPrompt: boolean;
  /** The results of several lie side by side. */
  poolings: Pooling[];
}

export interface PackedTransformer extends TransformerSettings {
  kind: 'transformer';
  /** As `openTokenizer` takes it. */
  tokenizer: string;
  /** An ONNX model whose first output is a vector for each token. */
  graph: Uint8Array;
  /** The graph's result for a text would depend on its batch, so each text is run alone. */
  runsAlone: boolean;
  layers: PackedLayer[];
}

export interface PackedTable {
  kind: 'table';
  /** As `openTokenizer` takes it. */
  tokenizer: string;
  maxTokens: number;
  /** [tokens, size], as signed bytes. */
  values: Uint8Array;
  /** What each token's values are multiplied by, as little-endian 32-bit floats. */
  scales: Uint8Array;
}

/** A whole encoder as plain data: strings, numbers, booleans and bytes. */
export type PackedEncoder = PackedTransformer | PackedTable;

/** It copies, since bytes within a file need not be aligned. */
export function floatsOf(bytes: Uint8Array): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

export function bytesOfArray({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
