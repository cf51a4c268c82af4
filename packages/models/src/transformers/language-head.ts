// BART's output layer. It takes the vocabulary a part at a time, so that the logits of many beams fit the processor's cache.
import { logSumExp, topIndices } from '@ood/engine';
import { type TensorBackend, type Tensors, tf, type Weights } from '@ood/engine/tensors';
import type { BartConfig } from '../pretrained/transformer-config.ts';
import { readRows } from '../read-rows.ts';
import { WORDS } from './bart.ts';
import { type Layout, transpose } from './checkpoint.ts';

const WORDS_A_PART = 4096;

/** Each part's `kernel`, and its `bias` unless that is all zeros, as it is in the published models. */
export type LanguageHead = Tensors[];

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

export function uploadLanguageHead(
  { words, bias }: Weights,
  backend: TensorBackend,
  partSize = WORDS_A_PART,
): LanguageHead {
  const [vocabulary, hidden] = words.shape;
  return Array.from({ length: Math.ceil(vocabulary / partSize) }, (_, part) => {
    const first = part * partSize;
    const size = Math.min(partSize, vocabulary - first);
    const rows = words.values.subarray(first * hidden, (first + size) * hidden);
    const biases = bias.values.slice(first, first + size);
    return backend.upload({
      kernel: { shape: [hidden, size], values: transpose(rows, [size, hidden]) },
      ...(biases.some((value) => value !== 0) && { bias: { shape: [size], values: biases } }),
    });
  });
}

/** The `count` best tokens after each of the decoder's states, [beams, hidden]. */
export async function bestTokens(head: LanguageHead, states: tf.Tensor, count: number): Promise<Choices[]> {
  const parts = head.map(({ kernel, bias }) =>
    tf.tidy(() => {
      const product = tf.matMul(states, kernel);
      const logits = bias ? tf.add(product, bias) : product;
      const { values, indices } = tf.topk(logits, Math.min(count, kernel.shape[1] as number));
      const greatest = tf.slice(values, [0, 0], [-1, 1]);
      const normaliser = tf.add(tf.log(tf.sum(tf.exp(tf.sub(logits, greatest)), 1, true)), greatest);
      return { values, indices, normaliser };
    }),
  );
  const read = (name: keyof (typeof parts)[number]): Promise<Float32Array[]> =>
    readRows(
      tf.concat(
        parts.map((part) => part[name]),
        1,
      ),
    );
  const partSize = head[0].kernel.shape[1] as number;
  const firstTokens = parts.flatMap(({ values }, part) =>
    Array<number>(values.shape[1] as number).fill(part * partSize),
  );
  const [logits, indices, normalisers] = await Promise.all([read('values'), read('indices'), read('normaliser')]);
  return logits.map((own, beam) => {
    const [best, normaliser] = [topIndices(own, count), logSumExp(normalisers[beam])];
    return {
      tokens: best.map((at) => firstTokens[at] + indices[beam][at]),
      logProbabilities: best.map((at) => own[at] - normaliser),
    };
  });
}
