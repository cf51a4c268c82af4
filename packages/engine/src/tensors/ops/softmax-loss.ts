import * as tf from '@tensorflow/tfjs-core';
import { isCuda, isNative, rawOp } from '../native/raw-ops.ts';
import { fusedCrossEntropy } from '../webgpu/fused/cross-entropy.ts';
import { isWebGpu } from '../webgpu/tensor-store.ts';
import { gatherRows } from './gather-rows.ts';

export interface SoftmaxLossInputs {
  /** [rows, features] */
  features: tf.Tensor;
  /** [features, classes] */
  matrix: tf.Tensor;
  /** A constant added to the logits, [rows, classes]. */
  offsets?: tf.Tensor;
  /** The classes to predict. */
  targets: Int32Array;
  /** Each target's share of the loss. */
  weights: Float32Array;
  /** Which row predicts each target. By default each has its own. */
  rows?: Int32Array;
}

/**
 * An output layer and its weighted cross-entropy, as one scalar. They are fused so that the weights scale the narrow
 * features in the gradient, and never the logits, which are as wide as a vocabulary.
 */
export function softmaxLoss(inputs: SoftmaxLossInputs): tf.Tensor {
  const { features, matrix, offsets, rows } = inputs;
  const isProcessor = isNative() && !isCuda();
  // The other backends' kernels take one target a row.
  if (rows && !isProcessor) {
    const repeated = { features: gatherRows(features, rows), offsets: offsets && gatherRows(offsets, rows) };
    return softmaxLoss({ ...inputs, ...repeated, rows: undefined });
  }
  const loss = tf.customGrad((...args) => {
    const weights = tf.tensor1d(inputs.weights);
    const product = tf.matMul(features, matrix);
    const logits = offsets ? tf.add(product, offsets) : product;
    const [losses, dLogits, rowWeights = weights] = isProcessor
      ? processorCrossEntropy(logits, inputs)
      : crossEntropy(logits, tf.tensor1d(inputs.targets, 'int32'));
    (args.at(-1) as tf.GradSaveFunc)([features, matrix, dLogits, rowWeights]);
    return {
      value: tf.sum(tf.mul(losses, weights)),
      gradFunc(dy, [savedFeatures, savedMatrix, savedDLogits, savedWeights]) {
        const scale = tf.expandDims(tf.mul(savedWeights, dy), 1);
        return [
          tf.mul(tf.matMul(savedDLogits, savedMatrix, false, true), scale),
          tf.matMul(tf.mul(savedFeatures, scale), savedDLogits, true, false),
        ];
      },
    };
  });
  return loss(features, matrix);
}

/** Each row's loss, and its gradient with respect to the logits. */
function crossEntropy(logits: tf.Tensor, targets: tf.Tensor): tf.Tensor[] {
  if (isCuda()) return rawOp('SparseSoftmaxCrossEntropyWithLogits', [logits, targets], {}, 2);
  if (isWebGpu()) return fusedCrossEntropy(logits, targets);
  const [rows, classes] = logits.shape;
  const oneHot = tf.cast(tf.equal(tf.reshape(targets, [rows, 1]), tf.range(0, classes, 1, 'int32')), 'float32');
  const shifted = tf.sub(logits, tf.max(logits, 1, true));
  const exponentials = tf.exp(shifted);
  const totals = tf.sum(exponentials, 1, true);
  const losses = tf.sub(tf.reshape(tf.log(totals), [rows]), tf.sum(tf.mul(shifted, oneHot), 1));
  return [losses, tf.sub(tf.div(exponentials, totals), oneHot)];
}

/**
 * Each target's loss, the gradient of each row's mean loss, and each row's weight. On a CPU, TensorFlow's own sparse
 * cross-entropy takes the exponentials twice, one element at a time.
 */
function processorCrossEntropy(logits: tf.Tensor, inputs: SoftmaxLossInputs): tf.Tensor[] {
  const { targets, weights, rows = Int32Array.from(targets.keys()) } = inputs;
  const totals = new Float32Array(logits.shape[0]);
  for (const [target, row] of rows.entries()) totals[row] += weights[target];
  const shares = tf.tensor1d(weights.map((weight, target) => weight && weight / totals[rows[target]]));
  const classes = logits.shape[1] as number;
  const places = tf.tensor1d(
    rows.map((row, target) => row * classes + targets[target]),
    'int32',
  );
  const [chances] = rawOp('Softmax', [logits]);
  // The greatest chance gives the normaliser. The target's own can be too small for a float.
  const normalisers = tf.sub(tf.max(logits, 1), tf.log(tf.max(chances, 1)));
  const ownLogits = tf.gather(tf.reshape(logits, [-1]), places);
  const losses = tf.sub(tf.gather(normalisers, tf.tensor1d(rows, 'int32')), ownLogits);
  // This changes the chances where they lie, which saves a copy of the widest tensor.
  const [dLogits] = rawOp('InplaceSub', [tf.reshape(chances, [-1]), places, shares]);
  return [losses, tf.reshape(dLogits, logits.shape), tf.tensor1d(totals)];
}
