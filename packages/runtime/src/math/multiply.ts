import { type Matrix, transpose, zeros } from './matrix.ts';

/** All that fitting and scoring ask of a matrix library. */
export interface Algebra {
  multiply(a: Matrix, b: Matrix, options?: { transposeA?: boolean; transposeB?: boolean }): Promise<Matrix> | Matrix;
}

/** Products that need no library. A row of the result depends only on that row of `a`. */
export const plainAlgebra = {
  multiply(a: Matrix, b: Matrix, { transposeA = false, transposeB = false } = {}): Matrix {
    const left = transposeA ? transpose(a) : a;
    return transposeB ? timesTransposed(left, b) : times(left, b);
  },
} satisfies Algebra;

// Both take four rows of b at a time, so that a value once loaded is used four times. An index's "| 0" spares a
// check for overflow, which would nearly double the time.

function timesTransposed({ rows, columns: size, data: a }: Matrix, { rows: columns, data: b }: Matrix): Matrix {
  const product = zeros(rows, columns);
  const out = product.data;
  const last = (columns - 1) * size;
  for (let column = 0; column < columns; column += 4) {
    const b0 = (column * size) | 0;
    const b1 = Math.min(b0 + size, last) | 0;
    const b2 = Math.min(b1 + size, last) | 0;
    const b3 = Math.min(b2 + size, last) | 0;
    for (let row = 0; row < rows; row++) {
      const from = (row * size) | 0;
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let i = 0; i < size; i++) {
        const value = a[(from + i) | 0];
        s0 += value * b[(b0 + i) | 0];
        s1 += value * b[(b1 + i) | 0];
        s2 += value * b[(b2 + i) | 0];
        s3 += value * b[(b3 + i) | 0];
      }
      const at = row * columns + column;
      out[at] = s0;
      if (column + 1 < columns) out[at + 1] = s1;
      if (column + 2 < columns) out[at + 2] = s2;
      if (column + 3 < columns) out[at + 3] = s3;
    }
  }
  return product;
}

function times({ rows, columns: size, data: a }: Matrix, { columns, data: b }: Matrix): Matrix {
  const product = zeros(rows, columns);
  const sums = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    sums.fill(0);
    const from = row * size;
    let i = 0;
    for (; i + 4 <= size; i += 4) {
      const a0 = a[(from + i) | 0];
      const a1 = a[from + i + 1];
      const a2 = a[from + i + 2];
      const a3 = a[from + i + 3];
      const b0 = i * columns;
      const b1 = b0 + columns;
      const b2 = b1 + columns;
      const b3 = b2 + columns;
      for (let j = 0; j < columns; j++)
        sums[j] += a0 * b[(b0 + j) | 0] + a1 * b[(b1 + j) | 0] + a2 * b[(b2 + j) | 0] + a3 * b[(b3 + j) | 0];
    }
    for (; i < size; i++) for (let j = 0; j < columns; j++) sums[j] += a[(from + i) | 0] * b[i * columns + j];
    product.data.set(sums, row * columns);
  }
  return product;
}
