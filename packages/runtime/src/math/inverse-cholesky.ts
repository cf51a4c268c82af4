import { OodError } from '@ood/core/errors';
import { type Matrix, zeros } from './matrix.ts';
import type { Algebra } from './multiply.ts';

/** At this size a loop beats a call into the runtime. */
const DIRECT_SIZE = 48;

/**
 * The inverse X of the Cholesky factor of a symmetric positive definite matrix A, so that A⁻¹ = XᵀX. It splits A into
 * quarters until they are small, which leaves nearly all the work to matrix products.
 *
 * @example
 * await inverseCholesky(fromRows([[4, 0], [0, 16]]), algebra); // [[0.5, 0], [0, 0.25]]
 */
export async function inverseCholesky(matrix: Matrix, algebra: Algebra): Promise<Matrix> {
  const size = matrix.rows;
  if (size <= DIRECT_SIZE) return direct(matrix);
  const [half, rest] = [size >> 1, size - (size >> 1)];
  const first = await inverseCholesky(block(matrix, 0, 0, half, half), algebra);
  const lower = await algebra.multiply(block(matrix, half, 0, rest, half), first, { transposeB: true });
  const schur = await algebra.multiply(lower, lower, { transposeB: true });
  for (let row = 0; row < rest; row++) {
    const from = (half + row) * size + half;
    for (let i = 0; i < rest; i++) schur.data[row * rest + i] = matrix.data[from + i] - schur.data[row * rest + i];
  }
  const second = await inverseCholesky(schur, algebra);
  const corner = await algebra.multiply(second, await algebra.multiply(lower, first));
  for (let at = 0; at < corner.data.length; at++) corner.data[at] *= -1;

  const inverse = zeros(size, size);
  paste(inverse, first, 0, 0);
  paste(inverse, corner, half, 0);
  paste(inverse, second, half, half);
  return inverse;
}

function block({ columns: width, data }: Matrix, top: number, left: number, rows: number, columns: number): Matrix {
  const copy = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    const from = (top + row) * width + left;
    copy.data.set(data.subarray(from, from + columns), row * columns);
  }
  return copy;
}

function paste(target: Matrix, { rows, columns, data }: Matrix, top: number, left: number): void {
  for (let row = 0; row < rows; row++) {
    target.data.set(data.subarray(row * columns, (row + 1) * columns), (top + row) * target.columns + left);
  }
}

function direct({ rows: size, data }: Matrix): Matrix {
  const factor = new Float64Array(size * size);
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = data[i * size + j];
      for (let k = 0; k < j; k++) rest -= factor[i * size + k] * factor[j * size + k];
      if (i === j && !(rest > 0)) throw new OodError('The matrix is not positive definite. Add more to its diagonal.');
      factor[i * size + j] = i === j ? Math.sqrt(rest) : rest / factor[j * size + j];
    }
    for (let j = 0; j <= i; j++) {
      let rest = i === j ? 1 : 0;
      for (let k = j; k < i; k++) rest -= factor[i * size + k] * inverse[k * size + j];
      inverse[i * size + j] = rest / factor[i * size + i];
    }
  }
  return { rows: size, columns: size, data: Float32Array.from(inverse) };
}
