// The last layer of a classifier, and its loss.
import type { Random } from '@ood/core';
import { normalise, softmaxLoss, tf, type Weights } from '@ood/engine/tensors';
import { linearWeight, uniformWeight, withOnes } from './layers.ts';

/** `sigmoid` is DOC's one against the rest. `cosine` has the large-margin cosine loss (Wang et al. 2018), and features of length 1. */
export type Head = { kind: 'softmax' } | { kind: 'sigmoid' } | { kind: 'cosine'; scale: number; margin: number };

export function headWeight({ kind }: Head, width: number, classes: number, random: Random): Weights[string] {
  return kind === 'cosine' ? uniformWeight([width, classes], width, random) : linearWeight(width, classes, random);
}

/** The features as a detector should read them, and the logits. */
export function runHead(head: Head, features: tf.Tensor, output: tf.Tensor): [features: tf.Tensor, logits: tf.Tensor] {
  const factors = headFactors(head, features, output);
  return [head.kind === 'cosine' ? factors.features : features, tf.matMul(factors.features, factors.matrix)];
}

/** The two factors of the logits. */
function headFactors(head: Head, features: tf.Tensor, output: tf.Tensor): { features: tf.Tensor; matrix: tf.Tensor } {
  if (head.kind !== 'cosine') return { features: withOnes(features), matrix: output };
  return { features: normalise(features, 1), matrix: tf.mul(normalise(output, 0), head.scale) };
}

export function headLoss(
  head: Head,
  features: tf.Tensor,
  output: tf.Tensor,
  batch: readonly { label: number; count: number }[],
): tf.Tensor {
  const factors = headFactors(head, features, output);
  const classes = output.shape[1] as number;
  if (head.kind === 'sigmoid') {
    // A logit's sigmoid is its softmax against 0, for which every backend has a fused op.
    const pairs = batch.flatMap(({ label, count }) =>
      Array.from({ length: classes }, (_, each) => ({ isOwn: each === label, count })),
    );
    return softmaxLoss({
      features: tf.reshape(tf.matMul(factors.features, factors.matrix), [pairs.length, 1]),
      matrix: tf.tensor2d([[0, 1]]),
      targets: Int32Array.from(pairs, ({ isOwn }) => Number(isOwn)),
      weights: Float32Array.from(pairs, ({ count }) => count),
    });
  }
  const targets = Int32Array.from(batch, ({ label }) => label);
  const offsets = head.kind === 'cosine' ? marginsAt(targets, classes, -head.scale * head.margin) : undefined;
  return softmaxLoss({ ...factors, offsets, targets, weights: Float32Array.from(batch, ({ count }) => count) });
}

/** The margin lowers the true class alone. Gangal et al. subtract it from every class, where it would cancel. */
function marginsAt(targets: Int32Array, classes: number, margin: number): tf.Tensor {
  const margins = new Float32Array(targets.length * classes);
  for (const [row, label] of targets.entries()) margins[row * classes + label] = margin;
  return tf.tensor2d(margins, [targets.length, classes]);
}
