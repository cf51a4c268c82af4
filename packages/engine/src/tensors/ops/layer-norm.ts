import * as tf from '@tensorflow/tfjs-core';
import { fusedLayerNorm } from '../webgpu/fused/layer-norm.ts';
import { isWebGpu } from '../webgpu/tensor-store.ts';

/** Brings each row of a matrix to mean 0 and variance 1, and then scales and shifts its columns. */
export function layerNorm(x: tf.Tensor, scale: tf.Tensor, shift: tf.Tensor, epsilon: number): tf.Tensor {
  if (isWebGpu()) return fusedLayerNorm(x, scale, shift, epsilon);
  const rowMeans = (matrix: tf.Tensor): tf.Tensor => tf.mean(matrix, 1, true);
  const normalise = tf.customGrad((...args) => {
    const centred = tf.sub(x, rowMeans(x));
    const inverseDeviation = tf.rsqrt(tf.add(rowMeans(tf.square(centred)), epsilon));
    const normal = tf.mul(centred, inverseDeviation);
    (args.at(-1) as tf.GradSaveFunc)([normal, inverseDeviation, scale]);
    return {
      value: tf.add(tf.mul(normal, scale), shift),
      // The stock gradient of a mean fills a tensor of ones in JavaScript.
      gradFunc(dy, [savedNormal, savedInverse, savedScale]) {
        const dNormal = tf.mul(dy, savedScale);
        const along = tf.mul(savedNormal, rowMeans(tf.mul(dNormal, savedNormal)));
        const dx = tf.mul(tf.sub(tf.sub(dNormal, rowMeans(dNormal)), along), savedInverse);
        return [dx, tf.sum(tf.mul(dy, savedNormal), 0), tf.sum(dy, 0)];
      },
    };
  });
  return normalise(x, scale, shift);
}
