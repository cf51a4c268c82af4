// The kernels that move elements and compute nothing.
import * as tf from '@tensorflow/tfjs-core';
import { store } from '../tensor-store.ts';
import { COORDINATES, fourOf, type Kernels, offsetUnder, sizeOf, stridesOf, unsupported } from './kernel.ts';

/** Where a block of elements lies in a tensor. */
interface Place {
  tensor: tf.TensorInfo;
  start: number;
  strides: number[];
}

const COPY = `${COORDINATES} out[p.outStart + ${offsetUnder('out')}] = x[p.start + ${offsetUnder('x')}];`;

const placeIn = (tensor: tf.TensorInfo, begin: number[] = []): Place => {
  const strides = stridesOf(tensor.shape);
  return { tensor, strides, start: begin.reduce((start, index, axis) => start + index * strides[axis], 0) };
};

function copy(
  shape: number[],
  from: Place,
  to: Place = placeIn(store().empty(shape, from.tensor.dtype)),
): tf.TensorInfo {
  const strides = { ...fourOf('x', from.strides, 0), ...fourOf('out', to.strides, 0) };
  store().dispatch({
    name: `copy ${from.tensor.dtype}`,
    reads: { x: from.tensor },
    writes: { out: to.tensor },
    ints: { start: from.start, outStart: to.start, ...fourOf('d', shape, 1), ...strides },
    groups: { each: sizeOf(shape) },
    code: COPY,
  });
  return to.tensor;
}

function slice(x: tf.TensorInfo, begin: number[], shape: number[]): tf.TensorInfo {
  return sizeOf(shape) === sizeOf(x.shape) ? store().view(x, shape) : copy(shape, placeIn(x, begin));
}

const along = (axis: number, index: number): number[] => [...Array<number>(axis).fill(0), index];

export const LAYOUT_KERNELS: Kernels = {
  Identity: ({ x }) => store().view(x, x.shape),
  Cast: ({ x }, { dtype }: tf.CastAttrs) =>
    dtype === x.dtype ? store().view(x, x.shape) : unsupported(`cast to ${dtype}`),
  Reshape: ({ x }, { shape }: tf.ReshapeAttrs) =>
    store().view(x, tf.util.inferFromImplicitShape(shape, sizeOf(x.shape))),
  ExpandDims: ({ input }, { dim }: tf.ExpandDimsAttrs) =>
    store().view(input, input.shape.toSpliced(dim < 0 ? input.shape.length + 1 + dim : dim, 0, 1)),

  Transpose({ x }, { perm }: tf.TransposeAttrs) {
    const permute = (values: number[]): number[] => perm.map((axis) => values[axis]);
    return copy(permute(x.shape), { tensor: x, start: 0, strides: permute(stridesOf(x.shape)) });
  },

  Slice: ({ x }, { begin, size }: tf.SliceAttrs) =>
    slice(x, ...(tf.slice_util.parseSliceParams(x, begin, size) as [number[], number[]])),

  SplitV({ x }, attributes: tf.SplitVAttrs) {
    const [axis] = tf.util.parseAxisParam(attributes.axis, x.shape);
    let end = 0;
    return tf.backend_util.prepareSplitSize(x, attributes.numOrSizeSplits, axis).map((size) => {
      end += size;
      return slice(x, along(axis, end - size), x.shape.with(axis, size));
    });
  },

  Concat(inputs, attributes: tf.ConcatAttrs) {
    const parts = Object.values(inputs);
    const [axis] = tf.util.parseAxisParam(attributes.axis, parts[0].shape);
    const out = store().empty(
      tf.backend_util.computeOutShape(
        parts.map(({ shape }) => shape),
        axis,
      ),
      parts[0].dtype,
    );
    let start = 0;
    for (const part of parts) {
      copy(part.shape, placeIn(part), placeIn(out, along(axis, start)));
      start += part.shape[axis];
    }
    return out;
  },
};
