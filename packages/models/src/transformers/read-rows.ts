import type { tf } from '@ood/engine/tensors';

/** A matrix's rows, read back from the backend. */
export function readRows(matrix: tf.Tensor): Float32Array[] {
  const [values, [rows, columns = 1]] = [matrix.dataSync() as Float32Array, matrix.shape];
  return Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
}
