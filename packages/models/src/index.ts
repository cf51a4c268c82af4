// The networks are in "@ood/models/networks", so that what trains none never loads tfjs.

export { cacheEmbeddings } from './encoders/cache-embeddings.ts';
export type { Embeddings, Encoder, EncoderRecord } from './encoders/encoder.ts';
export { DEFAULT_ENCODER, findEncoder, findRecordedEncoder } from './encoders/find-encoder.ts';
export { openOnnxEncoder } from './encoders/onnx-encoder.ts';
export { charNgrams } from './kernel/char-ngrams.ts';
export { crossFitKernel } from './kernel/cross-fit.ts';
export { fitKernel, type KernelOptions } from './kernel/fit-kernel.ts';
export { type KernelModel, scoreKernel } from './kernel/kernel-model.ts';
export { fitLinearProbe } from './linear-probe.ts';
export { findGlove } from './pretrained/glove.ts';
export { buildWordVectors, type WordVectors } from './pretrained/word-vectors.ts';
