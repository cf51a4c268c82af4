import * as tf from '@tensorflow/tfjs-core';

/** A tfjs kernel, by its inputs and attributes. */
export type Kernel<Attributes = unknown> = (
  inputs: Record<string, tf.TensorInfo>,
  attributes: Attributes,
) => tf.TensorInfo | tf.TensorInfo[];

/** Any kernels, by name. */
export type Kernels = Record<string, Kernel<never>>;

export const sizeOf = (shape: number[]): number => tf.util.sizeFromShape(shape);

export const stridesOf = (shape: number[]): number[] => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

export function unsupported(what: string): never {
  throw new Error(`The WebGPU backend has no ${what}.`);
}

/** Up to four values, with `fill` before them, as the numbers NAME0 to NAME3. */
export function fourOf(name: string, values: number[], fill: number): Record<string, number> {
  if (values.length > 4) unsupported('tensors of more than four axes');
  return Object.fromEntries([0, 1, 2, 3].map((axis) => [name + axis, values[axis - 4 + values.length] ?? fill]));
}

/** WGSL for the coordinates `at` of element `i` in the shape d0 to d3. */
export const COORDINATES =
  'let at = vec4u(i / (p.d1 * p.d2 * p.d3), i / (p.d2 * p.d3) % p.d1, i / p.d3 % p.d2, i % p.d3);';

/** WGSL for where `at` lies under the strides NAME0 to NAME3. */
export const offsetUnder = (name: string): string => `dot(at, vec4u(p.${name}0, p.${name}1, p.${name}2, p.${name}3))`;
