import * as tf from '@tensorflow/tfjs-core';
import { emptyTensor, store } from '../tensor-store.ts';

// Abramowitz and Stegun's formula 7.1.26 for the error function, which is within 1.5e-7.
const declarations = `
  fn cumulative(x: f32) -> f32 {
    let t = 1 / (1 + 0.3275911 * abs(x) / sqrt(2.0));
    let series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
    let tail = series * exp(-x * x / 2) / 2;
    return select(1 - tail, tail, x < 0);
  }`;

function compute(code: string, reads: Record<string, tf.Tensor>): tf.Tensor {
  const out = emptyTensor(reads.x.shape);
  store().dispatch({ name: code, reads, writes: { out }, groups: { each: out.size }, declarations, code });
  return out;
}

export function fusedGelu(x: tf.Tensor): tf.Tensor {
  const activation = tf.customGrad((...args) => {
    (args.at(-1) as tf.GradSaveFunc)([x]);
    return {
      value: compute('out[i] = x[i] * cumulative(x[i]);', { x }),
      gradFunc: (dy, [saved]) =>
        compute('out[i] = dy[i] * (cumulative(x[i]) + x[i] * 0.39894228 * exp(-x[i] * x[i] / 2));', { x: saved, dy }),
    };
  });
  return activation(x);
}
