import { InputError } from '@ood/core/errors';
import * as tf from '@tensorflow/tfjs-core';
import { isCuda, NATIVE_BACKEND, rawOp, rawOpInBfloat16 } from './raw-ops.ts';

const PRECISIONS = ['float32', 'bfloat16'];

/** Whether `OOD_PRECISION` trades the last digits of the processor's products for speed. */
export function roundsProducts(): boolean {
  const precision = process.env.OOD_PRECISION || 'float32';
  if (!PRECISIONS.includes(precision)) throw InputError.unknown('OOD_PRECISION', precision, PRECISIONS);
  return precision === 'bfloat16';
}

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
      const transposes = { transpose_a: Boolean(attrs.transposeA), transpose_b: Boolean(attrs.transposeB) };
      return roundsProducts() ? rawOpInBfloat16('MatMul', [a, b], transposes) : rawOp('MatMul', [a, b], transposes)[0];
    },
  });
}
