import * as tf from '@tensorflow/tfjs-core';
import { store } from '../tensor-store.ts';
import {
  COORDINATES,
  fourOf,
  type Kernel,
  type Kernels,
  offsetUnder,
  sizeOf,
  stridesOf,
  unsupported,
} from './kernel.ts';

/** Computes a WGSL expression of the inputs' names for each element, with broadcasting. */
export function mapElements(
  expression: string,
  inputs: Record<string, tf.TensorInfo>,
  shape: number[] = Object.values(inputs).reduce<number[]>(
    (wide, input) => tf.broadcast_util.assertAndGetBroadcastShape(wide, input.shape),
    [],
  ),
): tf.TensorInfo {
  const size = sizeOf(shape);
  const reads: Record<string, tf.TensorInfo> = {};
  const floats: Record<string, number> = {};
  let ints: Record<string, number> | undefined;
  let code = '';
  for (const name in inputs) {
    const input = inputs[name];
    if (input.dtype !== 'float32') unsupported(`arithmetic on ${input.dtype}`);
    const inputSize = sizeOf(input.shape);
    // A scalar travels with the dispatch's numbers, and needs no buffer.
    const scalar = inputSize === 1 ? store().valuesAtHand(input) : undefined;
    if (scalar) {
      floats[name] = scalar[0];
      code += `let ${name} = p.${name};`;
      continue;
    }
    reads[`${name}Values`] = input;
    if (inputSize === size) code += `let ${name} = ${name}Values[i];`;
    else {
      if (!ints) code += COORDINATES;
      const strides = stridesOf(input.shape).map((stride, axis) => (input.shape[axis] === 1 ? 0 : stride));
      ints = Object.assign(ints ?? fourOf('d', shape, 1), fourOf(name, strides, 0));
      code += `let ${name} = ${name}Values[${offsetUnder(name)}];`;
    }
  }
  code += `out[i] = ${expression};`;
  const out = store().empty(shape);
  store().dispatch({ name: code, reads, writes: { out }, ints, floats, groups: { each: size }, code });
  return out;
}

const EXPRESSIONS = {
  Add: 'a + b',
  Sub: 'a - b',
  Multiply: 'a * b',
  RealDiv: 'a / b',
  Pow: 'pow(a, b)',
  Exp: 'exp(x)',
  Log: 'log(x)',
  Neg: '-x',
  Relu: 'select(x, 0.0, x < 0)',
  Rsqrt: 'inverseSqrt(x)',
  Square: 'x * x',
  Step: 'select(0.0, 1.0, x > 0)',
  Tanh: 'safeTanh(x)',
};

function fill(shape: number[], value: number): tf.TensorInfo {
  const out = store().empty(shape);
  const groups = { each: sizeOf(shape) };
  store().dispatch({ name: 'fill', reads: {}, writes: { out }, floats: { value }, groups, code: 'out[i] = p.value;' });
  return out;
}

const addAll: Kernel = (terms) => {
  const named = Object.values(terms).map((term, index) => [`term${index}x`, term]);
  return mapElements(named.map(([name]) => name).join(' + '), Object.fromEntries(named));
};

export const ELEMENTWISE_KERNELS: Kernels = {
  ...Object.fromEntries(
    Object.entries(EXPRESSIONS).map(([name, expression]): [string, Kernel] => [
      name,
      (inputs) => mapElements(expression, inputs),
    ]),
  ),
  AddN: addAll,
  Fill: (_, { shape, value }: { shape: number[]; value: number }) => fill(shape, value),
  ZerosLike: ({ x }) => fill(x.shape, 0),
};
