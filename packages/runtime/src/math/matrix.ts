import { dot } from './vector.ts';

/** A dense matrix, row after row. */
export interface Matrix {
  rows: number;
  columns: number;
  data: Float32Array;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, data: new Float32Array(rows * columns) };
}

export function fromRows(rows: readonly ArrayLike<number>[], columns: number = rows[0]?.length ?? 0): Matrix {
  const matrix = zeros(rows.length, columns);
  for (const [index, row] of rows.entries()) matrix.data.set(row, index * columns);
  return matrix;
}

/** One row, sharing the matrix's memory. */
export function rowOf({ columns, data }: Matrix, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

/** Every row, sharing the matrix's memory. */
export function rowsOf(matrix: Matrix): Float32Array[] {
  return Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));
}

/** The rows from `start` up to `end`, sharing the matrix's memory. */
export function sliceRows({ rows, columns, data }: Matrix, start: number, end: number): Matrix {
  const last = Math.min(end, rows);
  return { rows: last - start, columns, data: data.subarray(start * columns, last * columns) };
}

/** A number for each row. */
export function mapRows(matrix: Matrix, compute: (row: Float32Array, index: number) => number): Float64Array {
  return Float64Array.from({ length: matrix.rows }, (_, index) => compute(rowOf(matrix, index), index));
}

export function pickRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  return fromRows(
    Array.from(rows, (row) => rowOf(matrix, row)),
    matrix.columns,
  );
}

export function pickInto(target: Float32Array, source: Float32Array, places: Int32Array): void {
  for (let i = 0; i < places.length; i++) target[i] = source[places[i]];
}

/** Scales each row to length 1, in place. A row of zeros stays as it is. */
export function normaliseRows(matrix: Matrix): Matrix {
  for (let index = 0; index < matrix.rows; index++) {
    const row = rowOf(matrix, index);
    const length = Math.sqrt(dot(row, row)) || 1;
    for (let i = 0; i < row.length; i++) row[i] /= length;
  }
  return matrix;
}

export function transpose({ rows, columns, data }: Matrix): Matrix {
  const turned = zeros(columns, rows);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) turned.data[column * rows + row] = data[row * columns + column];
  return turned;
}

export const copyOf = (matrix: Matrix): Matrix => ({ ...matrix, data: matrix.data.slice() });
