import { type Matrix, normaliseRows } from '../math/matrix.ts';
import { dot } from '../math/vector.ts';
import { floatsOf, type PackedLayer, type Pooling } from './packed-encoder.ts';

const ACTIVATIONS = {
  identity: (x: number): number => x,
  tanh: Math.tanh,
  relu: (x: number): number => Math.max(x, 0),
  sigmoid: (x: number): number => 1 / (1 + Math.exp(-x)),
};

/** One vector from a text's [tokens, size], as Sentence Transformers makes it. The tokens before `start` are a prompt's. */
export function pool(states: Matrix, poolings: readonly Pooling[], start: number): Float32Array {
  const { rows, columns, data } = states;
  const pooled = new Float32Array(columns * poolings.length);
  for (const [index, pooling] of poolings.entries()) {
    const vector = pooled.subarray(index * columns, (index + 1) * columns);
    if (pooling === 'max') {
      vector.fill(-Infinity);
      for (let at = start * columns; at < rows * columns; at++) {
        vector[at % columns] = Math.max(vector[at % columns], data[at]);
      }
    } else if (pooling === 'first' || pooling === 'last') {
      const token = pooling === 'first' ? start : rows - 1;
      vector.set(data.subarray(token * columns, (token + 1) * columns));
    } else {
      let total = 0;
      for (let token = start; token < rows; token++) {
        const weight = pooling === 'mean-by-position' ? token + 1 : 1;
        for (let i = 0; i < columns; i++) vector[i] += weight * data[token * columns + i];
        total += weight;
      }
      const divisor = pooling === 'mean-by-root' ? Math.sqrt(total) : total;
      for (let i = 0; i < columns; i++) vector[i] /= divisor;
    }
  }
  return pooled;
}

export function openLayer(layer: PackedLayer): (vector: Float32Array) => Float32Array {
  if (layer.kind === 'normalise') return (data) => normaliseRows({ rows: 1, columns: data.length, data }).data;
  const [weights, biases, activate] = [floatsOf(layer.weights), floatsOf(layer.bias), ACTIVATIONS[layer.activation]];
  const inputs = weights.length / biases.length;
  return (vector) => {
    if (vector.length !== inputs)
      throw new Error(`its Dense layer takes ${inputs} numbers, and gets ${vector.length}.`);
    return biases.map((bias, row) => activate(bias + dot(vector, weights.subarray(row * inputs, (row + 1) * inputs))));
  };
}
