export * as tf from '@tensorflow/tfjs-core';
export { Adam } from './adam.ts';
export { startBackend, type TensorBackend } from './backend.ts';
export { gatherRows } from './ops/gather-rows.ts';
export { type LstmInputs, lstm } from './ops/lstm.ts';
export { type SoftmaxLossInputs, softmaxLoss } from './ops/softmax-loss.ts';
export { type Tensors, toTensors, type Weights } from './weights.ts';
