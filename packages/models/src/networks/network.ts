import type { Random } from '@ood/core';
import type { Tensors, tf, Weights } from '@ood/engine/tensors';

export type Words = readonly string[];

export interface Sentence {
  words: Words;
  label: number;
  /** How often it occurs. A repeat is weighted, not computed again. */
  count: number;
}

/** An architecture. It holds no weights, so one object serves training, checkpoints and scoring. */
export interface Network<Output> {
  initialise(random: Random): Weights;
  /** The sum over a batch of each sentence's loss times its count. */
  loss(weights: Tensors, batch: readonly Sentence[], random: Random): tf.Tensor;
  run(weights: Tensors, batch: readonly Words[]): Output[];
}
