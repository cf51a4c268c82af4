import * as tf from '@tensorflow/tfjs-core';

export { type Diagnosis, diagnose } from './diagnose.ts';
export { Adam } from './tensors/adam.ts';
export { startBackend, type TensorBackend } from './tensors/backend.ts';
export { type AttentionInputs, attention, HIDDEN } from './tensors/ops/attention.ts';
export { dropout } from './tensors/ops/dropout.ts';
export { gatherRows } from './tensors/ops/gather-rows.ts';
export { gelu } from './tensors/ops/gelu.ts';
export { layerNorm } from './tensors/ops/layer-norm.ts';
export { type LstmInputs, lstm } from './tensors/ops/lstm.ts';
export { normalise } from './tensors/ops/normalise.ts';
export { type SoftmaxLossInputs, softmaxLoss } from './tensors/ops/softmax-loss.ts';
export type { Tensors, Weights } from './tensors/weights.ts';
export { tf };
