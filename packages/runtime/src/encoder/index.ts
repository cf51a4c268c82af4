// "@ood/runtime/encoder": an encoder as plain data, and what runs it.

export { batchesByLength } from './batches-by-length.ts';
export { compactTokenizer } from './compact-tokenizer.ts';
export type { Embeddings, Encoder } from './encoder.ts';
export { loadOnce } from './load-once.ts';
export { checkThreads, createSession, type EncoderOptions, type OnnxModule, THREADS } from './onnx-session.ts';
export { openPackedEncoder } from './open-packed-encoder.ts';
export type {
  PackedEncoder,
  PackedLayer,
  PackedTable,
  PackedTransformer,
  Pooling,
  TransformerSettings,
} from './packed-encoder.ts';
export { bytesOfArray, floatsOf } from './packed-encoder.ts';
export { openTokenizer, type TextTokenizer, type Tokens } from './tokenizer.ts';
export { openTransformer, runGraph } from './transformer-encoder.ts';
