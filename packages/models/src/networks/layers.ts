import type { Random } from '@ood/core';
import { Vocabulary } from '@ood/data';
import { tf, type Weights } from '@ood/engine/tensors';
import { pickRows } from '@ood/runtime/math';
import type { WordVectors } from '../pretrained/word-vectors.ts';

type Weight = Weights[string];

/** Stands for the sentence boundary, and for padding, among words. No token is empty. */
export const BOUNDARY = '';

function filled(shape: number[], draw: () => number): Weight {
  return { shape, values: Float32Array.from({ length: tf.util.sizeFromShape(shape) }, draw) };
}

// Weights start as PyTorch's do. They are drawn here, so a seed gives the same ones on every backend.
export function normalWeight(shape: number[], random: Random): Weight {
  return filled(shape, () => random.normal());
}

export function uniformWeight(shape: number[], fanIn: number, random: Random): Weight {
  return filled(shape, () => (2 * random.uniform() - 1) / Math.sqrt(fanIn));
}

/** A linear layer, whose last row is its bias. Use it on `withOnes(x)`. */
export function linearWeight(inputs: number, outputs: number, random: Random): Weight {
  return uniformWeight([inputs + 1, outputs], inputs, random);
}

export function lstmWeights(name: string, size: number, random: Random): Weights {
  return {
    [`${name}Kernel`]: uniformWeight([2 * size, 4 * size], size, random),
    [`${name}Bias`]: uniformWeight([4 * size], size, random),
  };
}

/** A column of ones folds the bias into the product, which saves two passes over a wide output. */
export function withOnes(x: tf.Tensor): tf.Tensor {
  return tf.concat([x, tf.fill([x.shape[0], 1], 1)], 1);
}

/** Lays sentences out as the LSTM takes them: [time × batch], padded at the end. */
export function timeMajor<Item>(sentences: readonly (readonly Item[])[], padding: Item): Item[] {
  const time = Math.max(...sentences.map((sentence) => sentence.length));
  const items: Item[] = [];
  for (let step = 0; step < time; step++) for (const sentence of sentences) items.push(sentence[step] ?? padding);
  return items;
}

/** The tokens that a batch needs vectors for, and which of them each position reads. */
export type Indexer = (positions: string[]) => { tokens: string[]; rows: Int32Array };

/** For training, which then does a word's work once however often it occurs. */
export const eachDistinctToken: Indexer = (positions) => {
  const found = new Map<string, number>();
  const rows = positions.map((token) => found.get(token) ?? found.set(token, found.size).size - 1);
  return { tokens: [...found.keys()], rows: new Int32Array(rows) };
};

/** For scoring, where no shape may depend on a batch's other sentences. */
export const eachPosition: Indexer = (tokens) => ({ tokens, rows: Int32Array.from(tokens.keys()) });

/** The paper's input layers: frozen vectors, a linear layer and a ReLU. Gives [words, projection's outputs]. */
export function projectedVectors({
  words,
  matrix,
}: WordVectors): (tokens: string[], projection: tf.Tensor) => tf.Tensor {
  const rows = new Map(words.map((word, index) => [word, index + 2])).set(BOUNDARY, Vocabulary.BOUNDARY);
  return (tokens, projection) => {
    const { data } = pickRows(
      matrix,
      tokens.map((token) => rows.get(token) ?? Vocabulary.RARE),
    );
    return tf.relu(tf.matMul(withOnes(tf.tensor2d(data, [tokens.length, matrix.columns])), projection));
  };
}
