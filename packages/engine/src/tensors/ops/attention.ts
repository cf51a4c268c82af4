import type { Random } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';
import { fusedAttention } from '../webgpu/fused/attention.ts';
import { isWebGpu } from '../webgpu/tensor-store.ts';
import { dropoutMask } from './dropout.ts';

export interface AttentionInputs {
  /** [batch, heads, queries, size] */
  queries: tf.Tensor;
  /** [batch, heads, keys, size] */
  keys: tf.Tensor;
  /** [batch, heads, keys, size] */
  values: tf.Tensor;
  /** 0 where a query may see a key and `HIDDEN` where it may not, [batch or 1, 1, queries or 1, keys]. */
  mask: tf.Tensor;
  /** Of the attention weights. */
  dropout?: { rate: number; random: Random };
}

export const HIDDEN = -1e9;

/** Scaled dot-product attention. Gives [batch, heads, queries, size]. */
export function attention(inputs: AttentionInputs): tf.Tensor {
  const { queries, keys, values, mask, dropout } = inputs;
  const keep = dropout?.rate
    ? dropoutMask(queries.shape.with(3, keys.shape[2] as number), dropout.rate, dropout.random)
    : undefined;
  if (isWebGpu()) return fusedAttention(inputs, keep);
  const scale = 1 / Math.sqrt(queries.shape[3] as number);
  const weights = tf.softmax(tf.add(tf.mul(tf.matMul(queries, keys, false, true), scale), mask));
  return tf.matMul(keep ? tf.mul(weights, keep) : weights, values);
}
