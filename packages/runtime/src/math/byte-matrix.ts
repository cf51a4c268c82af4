import { type Matrix, rowOf } from './matrix.ts';

/** A matrix in a quarter of the space: a number is its byte times its row's scale. */
export interface ByteMatrix {
  rows: number;
  columns: number;
  bytes: Int8Array;
  scales: Float32Array;
}

export const LARGEST_BYTE = 127;

/** Rounds a vector to whole numbers up to `largest`, and gives what they are to be multiplied by. */
export function roundInto(whole: Int8Array | Int16Array, values: Float32Array, largest: number): number {
  let greatest = 0;
  for (let i = 0; i < values.length; i++) greatest = Math.max(greatest, Math.abs(values[i]));
  const scale = greatest / largest || 1;
  for (let i = 0; i < values.length; i++) whole[i] = Math.floor(values[i] / scale + 0.5);
  return scale;
}

export function toBytes(matrix: Matrix): ByteMatrix {
  const { rows, columns } = matrix;
  const bytes = new Int8Array(rows * columns);
  const scales = Float32Array.from({ length: rows }, (_, row) =>
    roundInto(bytes.subarray(row * columns), rowOf(matrix, row), LARGEST_BYTE),
  );
  return { rows, columns, bytes, scales };
}
