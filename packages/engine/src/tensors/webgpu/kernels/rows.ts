// Looking rows up, and its gradient. The indices always come from JavaScript.
import type * as tf from '@tensorflow/tfjs-core';
import { store } from '../tensor-store.ts';
import { type Kernels, sizeOf, unsupported } from './kernel.ts';

function checkedIndices(indices: tf.TensorInfo, rows: number): Int32Array {
  const values = (store().valuesAtHand(indices) ?? unsupported('look-up by computed indices')) as Int32Array;
  for (let at = 0; at < values.length; at++) {
    // A shader would read another row, and say nothing.
    if (values[at] < 0 || values[at] >= rows) throw new Error(`The index ${values[at]} is not in [0, ${rows - 1}].`);
  }
  return values;
}

/** Where each segment's rows start in this same array, and then those rows. */
function rowsBySegment(segments: Int32Array, count: number): Int32Array {
  const index = new Int32Array(count + 1 + segments.length);
  for (let row = 0; row < segments.length; row++) index[segments[row]]++;
  index[0] += count + 1;
  for (let segment = 1; segment <= count; segment++) index[segment] += index[segment - 1];
  for (let row = segments.length - 1; row >= 0; row--) index[--index[segments[row]]] = row;
  return index;
}

export const ROW_KERNELS: Kernels = {
  GatherV2({ x, indices }, { axis, batchDims }: tf.GatherV2Attrs) {
    if (axis !== 0 || batchDims) unsupported('look-up along another axis than the first');
    checkedIndices(indices, x.shape[0]);
    const out = store().empty([...indices.shape, ...x.shape.slice(1)]);
    store().dispatch({
      name: 'gather',
      reads: { x, indices },
      writes: { out },
      ints: { width: sizeOf(x.shape.slice(1)) },
      groups: { each: sizeOf(out.shape) },
      code: 'out[i] = x[indices[i / p.width] * p.width + i % p.width];',
    });
    return out;
  },

  // Each sum is one thread's, in a fixed order, so a seed gives the same weights again.
  UnsortedSegmentSum({ x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) {
    const sorted = rowsBySegment(checkedIndices(segmentIds, numSegments), numSegments);
    const index = {
      dataId: store().write(sorted, [sorted.length], 'int32'),
      shape: [sorted.length],
      dtype: 'int32' as const,
    };
    const out = store().empty(x.shape.with(0, numSegments));
    store().dispatch({
      name: 'segment sum',
      reads: { x, index },
      writes: { out },
      ints: { width: sizeOf(x.shape.slice(1)) },
      groups: { each: sizeOf(out.shape) },
      code: `
        var total = 0.0;
        for (var at = index[i / p.width]; at < index[i / p.width + 1]; at++) { total += x[index[at] * p.width + i % p.width]; }
        out[i] = total;`,
    });
    store().disposeData(index.dataId);
    return out;
  },
};
