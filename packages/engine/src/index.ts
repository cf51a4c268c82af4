// Matrix algebra and ONNX. Tensors are in "@ood/engine/tensors", so that what trains no network never loads tfjs.

export {
  argMax,
  dot,
  fromRows,
  logSoftmax,
  logSumExp,
  type Matrix,
  mapRows,
  normaliseRows,
  pickRows,
  rowOf,
  rowsOf,
  sliceRows,
  softmax,
  sum,
  topIndices,
  zeros,
} from '@ood/runtime/internal';
export { BACKEND_CHOICES, type BackendChoice, type BackendOptions } from './choice.ts';
export { type Algebra, startAlgebra } from './matrix/algebra.ts';
export { centreByClass, classMeans } from './matrix/centre-by-class.ts';
export { inverseCholesky } from './matrix/inverse-cholesky.ts';
export { solve } from './matrix/solve.ts';
export {
  type ChosenOnnxRuntime,
  type OnnxRuntime,
  type OnnxSession,
  type OnnxTensor,
  startOnnx,
} from './onnx/runtime.ts';
