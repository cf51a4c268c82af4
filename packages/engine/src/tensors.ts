import * as tf from '@tensorflow/tfjs-core';

export { Adam } from './adam.ts';
export { startBackend, type TensorBackend } from './backend.ts';
export { type Diagnosis, diagnose } from './diagnose.ts';
export { type AttentionInputs, attention, HIDDEN } from './ops/attention.ts';
export { dropout } from './ops/dropout.ts';
export { gatherRows } from './ops/gather-rows.ts';
export { gelu } from './ops/gelu.ts';
export { layerNorm } from './ops/layer-norm.ts';
export { type LstmInputs, lstm } from './ops/lstm.ts';
export { normalise } from './ops/normalise.ts';
export { type SoftmaxLossInputs, softmaxLoss } from './ops/softmax-loss.ts';
export type { Tensors, Weights } from './weights.ts';
export { tf };
