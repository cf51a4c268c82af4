import { Random } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';

const [POOL_ROWS, POOL_WIDTH] = [4096, 128];

/** By backend and rate. They take 2 MB each, and are never freed. */
const pools = new Map<string, tf.Tensor>();

function poolFor(rate: number): tf.Tensor {
  const key = `${tf.getBackend()} ${rate}`;
  let pool = pools.get(key);
  if (!pool) {
    const random = new Random(0);
    const values = new Float32Array(POOL_ROWS * POOL_WIDTH).map(() => (random.uniform() < rate ? 0 : 1 / (1 - rate)));
    pool = tf.keep(tf.tensor(values, [POOL_ROWS, POOL_WIDTH]));
    pools.set(key, pool);
  }
  return pool;
}

/**
 * Zeros, at the given rate, among the factor that keeps the mean. The mask is pieced together from rows of a fixed pool,
 * which takes one draw for 128 elements and gives the same mask on every backend.
 */
export function dropoutMask(shape: number[], rate: number, random: Random): tf.Tensor {
  const size = tf.util.sizeFromShape(shape);
  const rows = new Int32Array(Math.ceil(size / POOL_WIDTH)).map(() => random.below(POOL_ROWS));
  const pieces = tf.reshape(tf.gather(poolFor(rate), tf.tensor1d(rows, 'int32')), [-1]);
  return tf.reshape(tf.slice(pieces, 0, size), shape);
}

export function dropout(x: tf.Tensor, rate: number, random: Random): tf.Tensor {
  return rate === 0 ? x : tf.mul(x, dropoutMask(x.shape, rate, random));
}
