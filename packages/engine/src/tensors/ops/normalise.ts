import * as tf from '@tensorflow/tfjs-core';

/** Scales a matrix's columns (axis 0) or rows (axis 1) to length 1. */
export function normalise(x: tf.Tensor, axis: 0 | 1): tf.Tensor {
  const squares = tf.square(x);
  // The stock gradient of a sum fills its tensor of ones in JavaScript.
  const sum = tf.customGrad(() => ({
    value: tf.sum(squares, axis, true),
    gradFunc: (dy) => tf.mul(dy, tf.fill(x.shape, 1)),
  }));
  return tf.mul(x, tf.rsqrt(tf.add(sum(squares), 1e-12)));
}
