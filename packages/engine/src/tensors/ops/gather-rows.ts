import * as tf from '@tensorflow/tfjs-core';

/** Looks up rows of a table. Its gradient is one op, where `tf.gather`'s transposes the table twice. */
export function gatherRows(table: tf.Tensor, rows: Int32Array): tf.Tensor {
  const lookUp = tf.customGrad(() => ({
    value: tf.gather(table, tf.tensor1d(rows, 'int32')),
    gradFunc: (dy) => tf.unsortedSegmentSum(dy, tf.tensor1d(rows, 'int32'), table.shape[0]),
  }));
  return lookUp(table);
}
