import type { Random } from '@ood/core';
import type { Tensors, tf, Weights } from '@ood/engine/tensors';

export type Words = readonly string[];

export interface Sentence {
  words: Words;
  label: number;
  /** How often it occurs. A repeat is weighted, not computed again. */
  count: number;
}

/** What the training loop needs of a network. */
export interface Trainable<Item> {
  initialise(random: Random): Weights;
  /** The sum over a batch of each item's loss times its count. */
  loss(weights: Tensors, batch: readonly Item[], random: Random): tf.Tensor;
}

/** An architecture over words. It holds no weights, so one object serves training, checkpoints and scoring. */
export interface Network<Output> extends Trainable<Sentence> {
  run(weights: Tensors, batch: readonly Words[]): Promise<Output[]>;
}
