import { gatherRows, lstm, normalise, softmaxLoss, type Tensors, tf } from '@ood/engine/tensors';
import type { WordVectors } from '../pretrained/word-vectors.ts';
import { readRows } from '../read-rows.ts';
import {
  BOUNDARY,
  eachDistinctToken,
  eachPosition,
  type Indexer,
  linearWeight,
  lstmWeights,
  projectedVectors,
  timeMajor,
  uniformWeight,
  withOnes,
} from './layers.ts';
import type { Network, Words } from './network.ts';

export interface BilstmSpec {
  vectors: WordVectors;
  classes: number;
  hiddenSize: number;
  /** Trains with the large-margin cosine loss (Wang et al. 2018), and so gives features of length 1. */
  cosine?: { scale: number; margin: number };
}

export interface BilstmOutput {
  logits: Float32Array;
  features: Float32Array;
}

/** The discriminative classifier of Gangal et al. 2020: a BiLSTM whose two final states feed a linear layer. */
export function bilstmClassifier({ vectors, classes, hiddenSize, cosine }: BilstmSpec): Network<BilstmOutput> {
  const embed = projectedVectors(vectors);

  function encode(weights: Tensors, batch: readonly Words[], index: Indexer): tf.Tensor {
    const at = (time: number, row: number): number => time * batch.length + row;
    const { tokens, rows: inOrder } = index(timeMajor(batch, BOUNDARY));
    const backToFront = batch.map((words, row) => words.map((_, time) => inOrder[at(words.length - 1 - time, row)]));
    const table = embed(tokens, weights.projection); // [tokens, hidden]
    const lastWords = Int32Array.from(batch, (words, row) => at(words.length - 1, row));
    const finalState = (name: string, rows: Int32Array): tf.Tensor => {
      const [kernel, bias] = [weights[`${name}Kernel`], weights[`${name}Bias`]];
      return gatherRows(lstm({ table, rows, batch: batch.length, kernel, bias }), lastWords); // [batch, hidden]
    };
    const reversed = Int32Array.from(timeMajor(backToFront, 0));
    const features = tf.concat([finalState('forward', inOrder), finalState('backward', reversed)], 1);
    return cosine ? normalise(features, 1) : features; // [batch, 2 × hidden]
  }

  /** The two factors of the logits. */
  function head(weights: Tensors, features: tf.Tensor): { features: tf.Tensor; matrix: tf.Tensor } {
    if (!cosine) return { features: withOnes(features), matrix: weights.output };
    return { features, matrix: tf.mul(normalise(weights.output, 0), cosine.scale) };
  }

  return {
    initialise: (random) => ({
      projection: linearWeight(vectors.matrix.columns, hiddenSize, random),
      ...lstmWeights('forward', hiddenSize, random),
      ...lstmWeights('backward', hiddenSize, random),
      output: cosine
        ? uniformWeight([2 * hiddenSize, classes], 2 * hiddenSize, random)
        : linearWeight(2 * hiddenSize, classes, random),
    }),

    loss(weights, batch) {
      const targets = Int32Array.from(batch, ({ label }) => label);
      // The margin lowers the true class alone. The paper subtracts it from every class, where it would cancel.
      const offsets = cosine && marginsAt(targets, classes, -cosine.scale * cosine.margin);
      return softmaxLoss({
        ...head(
          weights,
          encode(
            weights,
            batch.map(({ words }) => words),
            eachDistinctToken,
          ),
        ),
        offsets,
        targets,
        weights: Float32Array.from(batch, ({ count }) => count),
      });
    },

    async run(weights, batch) {
      const encoded = encode(weights, batch, eachPosition);
      const { features, matrix } = head(weights, encoded);
      const [logits, states] = await Promise.all([tf.matMul(features, matrix), encoded].map(readRows));
      return batch.map((_, row) => ({ logits: logits[row], features: states[row] }));
    },
  };
}

function marginsAt(targets: Int32Array, classes: number, margin: number): tf.Tensor {
  const margins = new Float32Array(targets.length * classes);
  for (const [row, label] of targets.entries()) margins[row * classes + label] = margin;
  return tf.tensor2d(margins, [targets.length, classes]);
}
