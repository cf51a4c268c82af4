// Matrix algebra and ONNX. Tensors are in "@ood/engine/tensors", so that what trains no network never loads tfjs.
export { BACKEND_CHOICES, type BackendChoice, type BackendOptions } from './choice.ts';
export { type Algebra, startAlgebra } from './matrix/algebra.ts';
export { centreByClass, classMeans } from './matrix/centre-by-class.ts';
export { inverseCholesky } from './matrix/inverse-cholesky.ts';
export {
  fromRows,
  type Matrix,
  mapRows,
  normaliseRows,
  pickRows,
  rowOf,
  rowsOf,
  sliceRows,
  zeros,
} from './matrix/matrix.ts';
export { solve } from './matrix/solve.ts';
export { argMax, dot, logSoftmax, logSumExp, softmax, sum, topIndices } from './matrix/vector.ts';
export { type OnnxRuntime, type OnnxSession, type OnnxTensor, startOnnx } from './onnx/runtime.ts';
