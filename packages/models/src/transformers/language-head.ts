// BART's output layer. It takes the vocabulary a part at a time, so that the logits of many beams fit the processor's cache.

import { gatherRows, HIDDEN, type TensorBackend, type Tensors, tf, type Weights } from '@ood/engine/tensors';
import { logSumExp, topIndices } from '@ood/runtime/math';
import type { BartConfig } from '../pretrained/transformer-config.ts';
import { readRows } from '../read-rows.ts';
import { WORDS } from './bart.ts';
import { type Layout, transpose } from './checkpoint.ts';

const [WORDS_A_BLOCK, BLOCKS_A_PART] = [64, 64];

export interface LanguageHead {
  /** Each has a `kernel`, and a `bias` unless that is all zeros, as it is in the published models. */
  parts: Tensors[];
  vocabulary: number;
  backend: TensorBackend;
}

/** A beam's likeliest next tokens, the likeliest first. */
export interface Choices {
  tokens: number[];
  logProbabilities: number[];
}

export function languageHeadLayout({ vocab_size, d_model }: BartConfig): Layout {
  return {
    words: { names: WORDS, shape: [vocab_size, d_model] },
    bias: { names: ['final_logits_bias'], shape: [1, vocab_size], optional: true },
  };
}

export function uploadLanguageHead({ words, bias }: Weights, backend: TensorBackend): LanguageHead {
  const [vocabulary, hidden] = words.shape;
  const partSize = WORDS_A_BLOCK * BLOCKS_A_PART;
  const parts = Array.from({ length: Math.ceil(vocabulary / partSize) }, (_, part) => {
    const [first, end] = [part * partSize, Math.min((part + 1) * partSize, vocabulary)];
    // The last block is filled up with words that cannot occur.
    const size = WORDS_A_BLOCK * Math.ceil((end - first) / WORDS_A_BLOCK);
    const [rows, biases] = [new Float32Array(size * hidden), new Float32Array(size).fill(HIDDEN)];
    rows.set(words.values.subarray(first * hidden, end * hidden));
    biases.set(bias.values.subarray(first, end));
    return backend.upload({
      kernel: { shape: [hidden, size], values: transpose(rows, [size, hidden]) },
      ...(biases.some((value) => value !== 0) && { bias: { shape: [size], values: biases } }),
    });
  });
  return { parts, vocabulary, backend };
}

/**
 * The `count` best tokens after each of the decoder's states, [beams, hidden]. They all lie in the `count` blocks with the
 * greatest maxima, and maxima cost a tenth of what a search of all the logits would.
 */
export async function bestTokens(head: LanguageHead, states: tf.Tensor, count: number): Promise<Choices[]> {
  const parts = head.parts.map((weights) => scorePart(weights, states));
  const logits = parts.map(({ blocks }) => tf.keep(blocks));
  try {
    const join = (name: 'maxima' | 'normaliser'): Promise<Float32Array[]> =>
      readRows(
        tf.concat(
          parts.map((part) => part[name]),
          1,
        ),
      );
    const [maxima, normalisers] = await Promise.all([join('maxima'), join('normaliser')]);
    const chosen = maxima.map((own) => topIndices(own, count).sort((a, b) => a - b));
    const candidates = await head.backend.run(() => readBlocks(logits, chosen));
    return candidates.map((own, beam) => {
      const [best, normaliser] = [topIndices(own, Math.min(count, head.vocabulary)), logSumExp(normalisers[beam])];
      return {
        tokens: best.map((at) => chosen[beam][Math.floor(at / WORDS_A_BLOCK)] * WORDS_A_BLOCK + (at % WORDS_A_BLOCK)),
        logProbabilities: best.map((at) => own[at] - normaliser),
      };
    });
  } finally {
    tf.dispose(logits);
  }
}

function scorePart(
  { kernel, bias }: Tensors,
  states: tf.Tensor,
): Record<'blocks' | 'maxima' | 'normaliser', tf.Tensor> {
  return tf.tidy(() => {
    const product = tf.matMul(states, kernel);
    const logits = bias ? tf.add(product, bias) : product; // [beams, words]
    const blocks = tf.reshape(logits, [-1, WORDS_A_BLOCK]);
    const maxima = tf.reshape(tf.max(blocks, 1), [states.shape[0], -1]); // [beams, blocks]
    const greatest = tf.max(maxima, 1, true);
    return { blocks, maxima, normaliser: tf.add(tf.log(tf.sum(tf.exp(tf.sub(logits, greatest)), 1, true)), greatest) };
  });
}

/** For each beam, the logits of its chosen blocks, end to end. A part is [beams × blocks, words]. */
function readBlocks(parts: readonly tf.Tensor[], chosen: readonly number[][]): Promise<Float32Array[]> {
  const wanted = parts.map((): { row: number; place: number }[] => []);
  for (const [beam, blocks] of chosen.entries()) {
    for (const [rank, block] of blocks.entries()) {
      const part = Math.floor(block / BLOCKS_A_PART);
      const row = beam * (parts[part].shape[0] / chosen.length) + (block % BLOCKS_A_PART);
      wanted[part].push({ row, place: beam * blocks.length + rank });
    }
  }
  const byPart = wanted.flatMap((own, part) =>
    own.length > 0
      ? gatherRows(
          parts[part],
          Int32Array.from(own, ({ row }) => row),
        )
      : [],
  );
  const order = new Int32Array(chosen.length * chosen[0].length);
  for (const [at, { place }] of wanted.flat().entries()) order[place] = at;
  return readRows(tf.reshape(gatherRows(tf.concat(byPart), order), [chosen.length, -1]));
}
