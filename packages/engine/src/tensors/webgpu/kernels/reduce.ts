import * as tf from '@tensorflow/tfjs-core';
import { DEFAULT_THREADS } from '../shader.ts';
import { store } from '../tensor-store.ts';
import { type Kernel, type Kernels, sizeOf, unsupported } from './kernel.ts';

/** Reduces [outer, count, inner] over its middle. A group takes `width` neighbouring outputs, and deals their terms out. */
const reduction = (first: string, combine: string): string => `
  let column = group % p.blocks * p.width + thread % p.width;
  let outer = group / p.blocks;
  var a = ${first};
  for (var term = thread / p.width; term < p.count && column < p.inner; term += THREADS / p.width) {
    let b = x[(outer * p.count + term) * p.inner + column];
    a = ${combine};
  }
  for (var half = THREADS / 2; half >= p.width; half /= 2) {
    partial[thread] = a;
    workgroupBarrier();
    if (thread < half) { let b = partial[thread + half]; a = ${combine}; }
    workgroupBarrier();
  }
  if (thread < p.width && column < p.inner) { out[outer * p.inner + column] = a; }`;

function reducer(
  name: string,
  code: string,
): Kernel<{ axis?: number[]; reductionIndices?: number[]; keepDims: boolean }> {
  return ({ x }, { axis, reductionIndices = axis, keepDims }) => {
    const axes = tf.util.parseAxisParam(reductionIndices as number[], x.shape).toSorted();
    const [from, to] = axes.length > 0 ? [axes[0], axes[axes.length - 1] + 1] : [0, 0];
    if (to - from !== axes.length) unsupported('reduction over axes that are not neighbours');
    const [outer, count, inner] = [x.shape.slice(0, from), x.shape.slice(from, to), x.shape.slice(to)].map(sizeOf);
    const shape = x.shape.toSpliced(from, to - from, ...(keepDims ? axes.map(() => 1) : []));
    const [out, width] = [store().empty(shape), inner === 1 ? 1 : DEFAULT_THREADS / 8];
    const blocks = Math.ceil(inner / width);
    store().dispatch({
      name,
      reads: { x },
      writes: { out },
      ints: { count, inner, width, blocks },
      groups: outer * blocks,
      code,
    });
    return out;
  };
}

export const REDUCE_KERNELS: Kernels = {
  Sum: reducer('sum', reduction('0.0', 'a + b')),
  Max: reducer('max', reduction('LOWEST', 'max(a, b)')),
};
