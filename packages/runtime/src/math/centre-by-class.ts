import { type Matrix, rowOf, zeros } from './matrix.ts';

/** [classes, columns] */
export function classMeans({ rows, columns, data }: Matrix, labels: ArrayLike<number>, classes: number): Matrix {
  const sums = new Float64Array(classes * columns);
  const sizes = new Int32Array(classes);
  for (let row = 0; row < rows; row++) {
    sizes[labels[row]]++;
    for (let i = 0; i < columns; i++) sums[labels[row] * columns + i] += data[row * columns + i];
  }
  return {
    rows: classes,
    columns,
    data: Float32Array.from(sums, (total, at) => total / (sizes[Math.floor(at / columns)] || 1)),
  };
}

/** Each class's mean, and each row less the mean of its class. */
export function centreByClass(
  matrix: Matrix,
  labels: ArrayLike<number>,
  classes: number,
): { means: Matrix; residuals: Matrix } {
  const { rows, columns } = matrix;
  const means = classMeans(matrix, labels, classes);
  const residuals = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    const mean = rowOf(means, labels[row]);
    for (let i = 0; i < columns; i++) residuals.data[row * columns + i] = matrix.data[row * columns + i] - mean[i];
  }
  return { means, residuals };
}
