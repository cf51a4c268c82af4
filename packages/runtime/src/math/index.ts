// "@ood/runtime/math": matrices as plain data, and the little algebra that the pipeline needs.
export { centreByClass, classMeans } from './centre-by-class.ts';
export { evenSteps, scatter } from './even-steps.ts';
export { inverseCholesky } from './inverse-cholesky.ts';
export { fromRows, type Matrix, mapRows, normaliseRows, pickRows, rowOf, rowsOf, sliceRows, zeros } from './matrix.ts';
export { type Algebra, plainAlgebra } from './multiply.ts';
export { signTest } from './sign-test.ts';
export { solve } from './solve.ts';
export { argMax, dot, logSoftmax, logSumExp, softmax, sum, topIndices } from './vector.ts';
