import * as tf from '@tensorflow/tfjs-core';

export interface AttentionInputs {
  /** [batch, heads, queries, size] */
  queries: tf.Tensor;
  /** [batch, heads, keys, size] */
  keys: tf.Tensor;
  /** [batch, heads, keys, size] */
  values: tf.Tensor;
  /** 0 where a query may see a key and `HIDDEN` where it may not, [batch, 1, queries or 1, keys]. */
  mask: tf.Tensor;
  /** Applied to the attention weights. */
  dropout?: (weights: tf.Tensor) => tf.Tensor;
}

export const HIDDEN = -1e9;

/** Scaled dot-product attention. Gives [batch, heads, queries, size]. */
export function attention({ queries, keys, values, mask, dropout }: AttentionInputs): tf.Tensor {
  const scale = 1 / Math.sqrt(queries.shape[3] as number);
  const weights = tf.softmax(tf.add(tf.mul(tf.matMul(queries, keys, false, true), scale), mask));
  return tf.matMul(dropout ? dropout(weights) : weights, values);
}
