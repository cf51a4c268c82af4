import type * as tf from '@tensorflow/tfjs-core';
import { store } from '../tensor-store.ts';

/** Updates a weight and its two moments in place. `rate` includes the bias correction. */
export function applyAdam(
  [weight, mean, variance]: tf.Tensor[],
  gradient: tf.Tensor,
  { rate, beta1, beta2, epsilon }: Record<'rate' | 'beta1' | 'beta2' | 'epsilon', number>,
): void {
  store().dispatch({
    name: 'adam',
    reads: { gradient },
    writes: { weight, mean, variance },
    floats: { rate, pull1: 1 - beta1, pull2: 1 - beta2, epsilon },
    groups: { each: weight.size },
    code: `
      mean[i] += p.pull1 * (gradient[i] - mean[i]);
      variance[i] += p.pull2 * (gradient[i] * gradient[i] - variance[i]);
      weight[i] -= p.rate * mean[i] / (sqrt(variance[i]) + p.epsilon);`,
  });
}
