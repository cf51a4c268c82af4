import * as tf from '@tensorflow/tfjs-core';
import { fusedGelu } from '../webgpu/fused/gelu.ts';
import { isWebGpu } from '../webgpu/tensor-store.ts';

/** x Φ(x), with the exact normal distribution, as BERT and BART have it. */
export function gelu(x: tf.Tensor): tf.Tensor {
  if (isWebGpu()) return fusedGelu(x);
  const activation = tf.customGrad((...args) => {
    const cumulative = tf.tidy(() => tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5));
    (args.at(-1) as tf.GradSaveFunc)([x, cumulative]);
    return {
      value: tf.mul(x, cumulative),
      gradFunc(dy, [input, savedCumulative]) {
        const density = tf.tidy(() => tf.exp(tf.sub(tf.mul(tf.square(input), -0.5), Math.log(2 * Math.PI) / 2)));
        return tf.mul(dy, tf.add(savedCumulative, tf.mul(input, density)));
      },
    };
  });
  return activation(x);
}
