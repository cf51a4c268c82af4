import * as tf from '@tensorflow/tfjs-core';

/** A network's weights by name, as plain data that belongs to no backend. */
export type Weights = Record<string, { shape: number[]; values: Float32Array }>;

/** The same weights on a backend. */
export type Tensors = Record<string, tf.Tensor>;

export function toTensors(weights: Weights): Tensors {
  return Object.fromEntries(
    Object.entries(weights).map(([name, { shape, values }]) => [name, tf.tensor(values, shape)]),
  );
}
