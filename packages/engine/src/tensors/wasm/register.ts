import * as tf from '@tensorflow/tfjs-core';
import { registerStockGradients } from '../stock-gradients.ts';

export const WASM_BACKEND = 'wasm';

let registered: Promise<void> | undefined;

/** Loads tfjs's WebAssembly backend, and mends the two kernels that keep it from training. */
export function registerWasm(): Promise<void> {
  registered ??= (async () => {
    registerStockGradients();
    await import('@tensorflow/tfjs-backend-wasm');
    transposeBeforeMultiplying();
    tf.registerKernel({ kernelName: tf.UnsortedSegmentSum, backendName: WASM_BACKEND, kernelFunc: sumRowsBySegment });
  })();
  return registered;
}

/** The stock product is fifteen times slower with a transpose flag set. */
function transposeBeforeMultiplying(): void {
  const stock = tf.getKernel(tf.BatchMatMul, WASM_BACKEND);
  const transpose = tf.getKernel(tf.Transpose, WASM_BACKEND).kernelFunc;
  tf.unregisterKernel(tf.BatchMatMul, WASM_BACKEND);
  tf.registerKernel({
    ...stock,
    kernelFunc({ inputs, attrs = {}, backend }) {
      const copies: tf.TensorInfo[] = [];
      const prepare = (x: tf.TensorInfo | undefined, transposed: unknown): tf.TensorInfo | undefined => {
        if (!x || !transposed) return x;
        const last = x.shape.length - 1;
        const perm = [...x.shape.keys()].slice(0, -2).concat(last, last - 1);
        copies.unshift(transpose({ inputs: { x }, attrs: { perm }, backend }) as tf.TensorInfo);
        return copies[0];
      };
      const prepared = { a: prepare(inputs.a, attrs.transposeA), b: prepare(inputs.b, attrs.transposeB) };
      const product = stock.kernelFunc({ inputs: prepared, attrs: { transposeA: false, transposeB: false }, backend });
      for (const copy of copies) (backend as tf.KernelBackend).disposeData(copy.dataId);
      return product;
    },
  });
}

/** The gradient of a row lookup, which the stock backend lacks. */
const sumRowsBySegment: tf.KernelFunc = ({ inputs, attrs, backend }) => {
  const { x, segmentIds } = inputs as Record<string, tf.TensorInfo>;
  const wasm = backend as tf.KernelBackend;
  const values = wasm.readSync(x.dataId) as Float32Array;
  const segments = wasm.readSync(segmentIds.dataId) as Int32Array;
  const shape = [attrs?.numSegments as number, ...x.shape.slice(1)];
  const width = values.length / segments.length;
  const sums = new Float32Array(shape[0] * width);
  segments.forEach((segment, row) => {
    for (let i = 0; i < width; i++) sums[segment * width + i] += values[row * width + i];
  });
  return { dataId: wasm.write(sums, shape, 'float32'), shape, dtype: 'float32' };
};
