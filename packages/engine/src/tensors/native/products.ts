import * as tf from '@tensorflow/tfjs-core';
import { isCuda, NATIVE_BACKEND, rawOp } from './raw-ops.ts';

/**
 * tfjs makes every product a batched one. With AVX-512, oneDNN's batched product of two wide matrices runs at little over half
 * the speed of its plain one, so two matrices take that.
 */
export function multiplyMatricesUnbatched(): void {
  const stock = tf.getKernel(tf.BatchMatMul, NATIVE_BACKEND);
  tf.unregisterKernel(tf.BatchMatMul, NATIVE_BACKEND);
  tf.registerKernel({
    ...stock,
    kernelFunc({ inputs, attrs = {}, backend }) {
      const { a, b } = inputs as Record<string, tf.Tensor>;
      if (a.rank !== 2 || b.rank !== 2 || isCuda()) return stock.kernelFunc({ inputs, attrs, backend });
      return rawOp('MatMul', [a, b], {
        transpose_a: Boolean(attrs.transposeA),
        transpose_b: Boolean(attrs.transposeB),
      })[0];
    },
  });
}
