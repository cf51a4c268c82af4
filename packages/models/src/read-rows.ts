import type { tf } from '@ood/engine/tensors';

/** A matrix's rows, read back from the backend. */
export async function readRows(matrix: tf.Tensor): Promise<Float32Array[]> {
  const [values, [rows, columns = 1]] = [await matrix.data<'float32'>(), matrix.shape];
  return Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
}
