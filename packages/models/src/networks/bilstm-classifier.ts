import { gatherRows, lstm, type Tensors, tf } from '@ood/engine/tensors';
import type { WordVectors } from '../pretrained/word-vectors.ts';
import { readRows } from '../read-rows.ts';
import { type Head, headLoss, headWeight, runHead } from './heads.ts';
import {
  BOUNDARY,
  eachDistinctToken,
  eachPosition,
  type Indexer,
  linearWeight,
  lstmWeights,
  projectedVectors,
  timeMajor,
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
    return tf.concat([finalState('forward', inOrder), finalState('backward', reversed)], 1); // [batch, 2 × hidden]
  }

  const head: Head = cosine ? { kind: 'cosine', ...cosine } : { kind: 'softmax' };

  return {
    initialise: (random) => ({
      projection: linearWeight(vectors.matrix.columns, hiddenSize, random),
      ...lstmWeights('forward', hiddenSize, random),
      ...lstmWeights('backward', hiddenSize, random),
      output: headWeight(head, 2 * hiddenSize, classes, random),
    }),

    loss(weights, batch) {
      const words = batch.map((sentence) => sentence.words);
      return headLoss(head, encode(weights, words, eachDistinctToken), weights.output, batch);
    },

    async run(weights, batch) {
      const encoded = encode(weights, batch, eachPosition);
      const [states, logits] = await Promise.all(runHead(head, encoded, weights.output).map(readRows));
      return batch.map((_, row) => ({ logits: logits[row], features: states[row] }));
    },
  };
}
