// Matrix algebra and ONNX. Tensors are in "@ood/engine/tensors", so that what trains no network never loads tfjs.

export { fromRows, type Matrix, mapRows, topIndices } from '@ood/runtime/math';
export { BACKEND_CHOICES, type BackendChoice, type BackendOptions } from './choice.ts';
export { type Algebra, startAlgebra } from './matrix/algebra.ts';
export {
  type ChosenOnnxRuntime,
  type OnnxRuntime,
  type OnnxSession,
  type OnnxTensor,
  startOnnx,
} from './onnx/runtime.ts';
export { makeOnce } from './set-up/make-once.ts';
