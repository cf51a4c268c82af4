import { Vocabulary } from '@ood/data';
import { gatherRows, lstm, softmaxLoss, type Tensors, tf } from '@ood/engine/tensors';
import { createNoiser, type NoiseKind } from '@ood/noise';
import { logSumExp } from '@ood/runtime/math';
import type { WordVectors } from '../pretrained/word-vectors.ts';
import {
  BOUNDARY,
  eachDistinctToken,
  eachPosition,
  type Indexer,
  linearWeight,
  lstmWeights,
  normalWeight,
  projectedVectors,
  timeMajor,
  uniformWeight,
  withOnes,
} from './layers.ts';
import type { Network, Sentence, Words } from './network.ts';

export interface LanguageModelSpec {
  counts: [word: string, count: number][];
  minCount: number;
  hiddenSize: number;
  /** Frozen input vectors. Without them it learns its own. */
  vectors?: WordVectors;
  /** Makes it a generative classifier: each word is predicted from the label too. */
  labels?: { prior: number[]; size: number };
  /** Makes it a background model: every batch is noised afresh, in inputs and targets alike. */
  noise?: { kind: NoiseKind; rate: number };
}

export interface LanguageModelOutput {
  /** log P(word | the words before it), for each word and then for the end. They sum to log P(sentence). */
  logProbabilities: Float32Array;
  /** log P(label | sentence). */
  logPosterior: Float32Array;
}

/** An LSTM language model: the plain one, the generative classifier and the background model of Gangal et al. 2020. */
export function languageModel(spec: LanguageModelSpec): Network<LanguageModelOutput> {
  const { hiddenSize, vectors, labels, noise } = spec;
  const vocabulary = new Vocabulary(spec.counts, spec.minCount);
  const idOf = (word: string): number => (word === BOUNDARY ? Vocabulary.BOUNDARY : vocabulary.idOf(word));
  const addNoise = noise && createNoiser({ ...noise, counts: vocabulary.counts });
  const embed = vectors && projectedVectors(vectors);
  const logPrior = (labels?.prior ?? [1]).map(Math.log);

  /** The states at some positions, [positions, hidden + 1]. Padding never reaches the costly output layer. */
  function encode(weights: Tensors, batch: readonly Words[], index: Indexer, positions: Int32Array): tf.Tensor {
    const started = batch.map((words) => [BOUNDARY, ...words]);
    const { tokens, rows } = index(timeMajor(started, BOUNDARY));
    const table = embed ? embed(tokens, weights.input) : gatherRows(weights.input, new Int32Array(tokens.map(idOf)));
    const states = lstm({ table, rows, batch: batch.length, kernel: weights.lstmKernel, bias: weights.lstmBias });
    return withOnes(gatherRows(states, positions));
  }

  /** Each word and each end, sentence after sentence, with the position of the state before it. */
  function targetsOf(batch: readonly Words[]): { targets: Int32Array; positions: Int32Array } {
    const positions = new Int32Array(batch.reduce((sum, { length }) => sum + length + 1, 0));
    const targets = new Int32Array(positions.length);
    let token = 0;
    for (const [row, words] of batch.entries()) {
      for (let time = 0; time <= words.length; time++, token++) {
        positions[token] = time * batch.length + row;
        targets[token] = idOf(words[time] ?? BOUNDARY);
      }
    }
    return { targets, positions };
  }

  /**
   * log P(target | the words before it, label), as [tokens, labels]. A label only adds a bias over words, so one pass
   * serves them all: every label's normaliser comes from the one product exp(logits) · exp(biases)ᵀ.
   */
  function logProbabilitiesByLabel(weights: Tensors, states: tf.Tensor, targets: Int32Array): tf.Tensor {
    const logits = belowZero(tf.matMul(states, weights.output)); // [tokens, words]
    const biases = labels
      ? belowZero(tf.matMul(weights.labels, weights.labelOutput))
      : tf.fill([1, vocabulary.size], 0); // [labels, words]
    const normalisers = tf.log(tf.matMul(tf.exp(logits), tf.exp(biases), false, true));
    const ownLogits = gatherRows(
      tf.reshape(logits, [-1, 1]),
      targets.map((id, token) => token * vocabulary.size + id),
    );
    return tf.sub(tf.add(ownLogits, gatherRows(tf.transpose(biases), targets)), normalisers);
  }

  return {
    initialise: (random) => ({
      input: vectors
        ? linearWeight(vectors.matrix.columns, hiddenSize, random)
        : normalWeight([vocabulary.size, hiddenSize], random),
      ...lstmWeights('lstm', hiddenSize, random),
      output: linearWeight(hiddenSize, vocabulary.size, random),
      ...(labels && {
        labels: normalWeight([labels.prior.length, labels.size], random),
        labelOutput: uniformWeight([labels.size, vocabulary.size], labels.size, random),
      }),
    }),

    loss(weights, batch, random) {
      const sentences = batch.map((each) => ({ ...each, words: addNoise?.(each.words, random) ?? each.words }));
      const texts = sentences.map(({ words }) => words);
      const { targets, positions } = targetsOf(texts);
      const { rows, firsts, owners } = distinctContexts(sentences);
      const counts = new Float32Array(targets.length);
      let end = 0;
      for (const { words, count } of batch) {
        counts.fill(count, end, end + words.length + 1);
        end += words.length + 1;
      }
      const wanted = Int32Array.from(firsts, (token) => positions[token]);
      const states = encode(weights, texts, eachDistinctToken, wanted);
      return softmaxLoss({
        features: labels ? tf.concat([states, gatherRows(weights.labels, owners)], 1) : states,
        matrix: labels ? tf.concat([weights.output, weights.labelOutput], 0) : weights.output,
        rows,
        targets,
        weights: counts,
      });
    },

    async run(weights, batch) {
      const { targets, positions } = targetsOf(batch);
      const states = encode(weights, batch, eachPosition, positions);
      const byLabel = await logProbabilitiesByLabel(weights, states, targets).data();
      // The rare id's probability is shared evenly by the words behind it.
      const rareShare = -Math.log(Math.max(1, vocabulary.rareWords));
      let token = 0;
      return batch.map((words) => {
        const joint = Float64Array.from(logPrior); // log P(label, the words so far)
        let marginal = 0;
        const logProbabilities = Float32Array.from({ length: words.length + 1 }, () => {
          for (let label = 0; label < joint.length; label++) joint[label] += byLabel[token * joint.length + label];
          const before = marginal;
          marginal = logSumExp(joint);
          return marginal - before + (targets[token++] === Vocabulary.RARE ? rareShare : 0);
        });
        return { logProbabilities, logPosterior: Float32Array.from(joint, (value) => value - marginal) };
      });
    },
  };
}

/**
 * Sentences of one label that begin alike predict their next words from the same context, which the output layer need
 * see only once. Gives each token's context, and each context's first token and its label.
 */
function distinctContexts(batch: readonly Sentence[]): { rows: Int32Array; firsts: number[]; owners: Int32Array } {
  const found = new Map<string, number>();
  const [rows, firsts, owners]: number[][] = [[], [], []];
  for (const { words, label } of batch) {
    for (let time = 0; time <= words.length; time++) {
      const key = time === 0 ? String(label) : `${rows.at(-1)} ${words[time - 1]}`;
      if (!found.has(key)) {
        found.set(key, found.size);
        firsts.push(rows.length);
        owners.push(label);
      }
      rows.push(found.get(key) as number);
    }
  }
  return { rows: new Int32Array(rows), firsts, owners: new Int32Array(owners) };
}

/** Shifts each row so that its maximum is 0, and its exponential cannot overflow. */
function belowZero(x: tf.Tensor): tf.Tensor {
  return tf.sub(x, tf.max(x, 1, true));
}
