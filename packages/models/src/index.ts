// What runs on tfjs is in "@ood/models/networks" and "@ood/models/transformers", since tfjs is slow to load.

export type { BackendOptions } from '@ood/engine';
export { cacheEmbeddings } from './encoders/cache-embeddings.ts';
export { usualTuning, withTuning } from './encoders/change/with-tuning.ts';
export type { Embeddings, Encoder, OpenedEncoder } from './encoders/encoder.ts';
export { findEncoder } from './encoders/find-encoder.ts';
export { openEncoder } from './encoders/open-encoder.ts';
export { packEncoder } from './encoders/pack-encoder.ts';
export { fitLinearProbe } from './linear-probe.ts';
export { encoderOptions, loadEncoder } from './method/load-encoder.ts';
export { checksumOf } from './pretrained/checksums.ts';
export { findModel, findRecordedModel } from './pretrained/find-model.ts';
export { findGlove } from './pretrained/glove.ts';
export type { ModelFiles, ModelRecord } from './pretrained/model-record.ts';
export {
  DEFAULT_ENCODER,
  DEFAULT_FILLER,
  DEFAULT_FILTER,
  DEFAULT_TUNED_ENCODER,
  LARGE_ENCODER,
  MULTILINGUAL_ENCODER,
  STATIC_ENCODER,
} from './pretrained/pinned.ts';
export { FILLER, FILTER, type Role, SENTENCE_ENCODER, TUNED_ENCODER } from './pretrained/roles.ts';
export { buildWordVectors, type WordVectors } from './pretrained/word-vectors.ts';
