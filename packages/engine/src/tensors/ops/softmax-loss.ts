import * as tf from '@tensorflow/tfjs-core';
import { isCuda, isNative, rawOp } from '../native/raw-ops.ts';
import { fusedCrossEntropy } from '../webgpu/fused/cross-entropy.ts';
import { isWebGpu } from '../webgpu/tensor-store.ts';

export interface SoftmaxLossInputs {
  /** [rows, features] */
  features: tf.Tensor;
  /** [features, classes] */
  matrix: tf.Tensor;
  /** A constant added to the logits, [rows, classes]. */
  offsets?: tf.Tensor;
  /** Each row's class. */
  targets: Int32Array;
  /** Each row's share of the loss. */
  weights: Float32Array;
}

/**
 * An output layer and its weighted cross-entropy, as one scalar. They are fused so that the weights scale the narrow
 * features in the gradient, and never the logits, which are as wide as a vocabulary.
 */
export function softmaxLoss(inputs: SoftmaxLossInputs): tf.Tensor {
  const { features, matrix, offsets } = inputs;
  const loss = tf.customGrad((...args) => {
    const weights = tf.tensor1d(inputs.weights);
    const product = tf.matMul(features, matrix);
    const logits = offsets ? tf.add(product, offsets) : product;
    const [losses, dLogits] = crossEntropy(logits, tf.tensor1d(inputs.targets, 'int32'));
    (args.at(-1) as tf.GradSaveFunc)([features, matrix, dLogits, weights]);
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
  if (isNative()) return nativeCrossEntropy(logits, targets);
  if (isWebGpu()) return fusedCrossEntropy(logits, targets);
  const [rows, classes] = logits.shape;
  const oneHot = tf.cast(tf.equal(tf.reshape(targets, [rows, 1]), tf.range(0, classes, 1, 'int32')), 'float32');
  const shifted = tf.sub(logits, tf.max(logits, 1, true));
  const exponentials = tf.exp(shifted);
  const totals = tf.sum(exponentials, 1, true);
  const losses = tf.sub(tf.reshape(tf.log(totals), [rows]), tf.sum(tf.mul(shifted, oneHot), 1));
  return [losses, tf.sub(tf.div(exponentials, totals), oneHot)];
}

/** On a CPU, TensorFlow's own sparse cross-entropy takes the exponentials twice, one element at a time. */
function nativeCrossEntropy(logits: tf.Tensor, targets: tf.Tensor): tf.Tensor[] {
  if (isCuda()) return rawOp('SparseSoftmaxCrossEntropyWithLogits', [logits, targets], {}, 2);
  const [rows] = logits.shape;
  const places = tf.stack([tf.range(0, rows, 1, 'int32'), targets], 1);
  const [chances] = rawOp('Softmax', [logits]);
  // The greatest chance gives the normaliser. The target's own can be too small for a float.
  const normalisers = tf.sub(tf.max(logits, 1), tf.log(tf.max(chances, 1)));
  const losses = tf.sub(normalisers, rawOp('GatherNd', [logits, places])[0]);
  return [losses, ...rawOp('TensorScatterSub', [chances, places, tf.fill([rows], 1)])];
}
