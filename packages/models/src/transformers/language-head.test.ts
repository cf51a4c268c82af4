import { Random } from '@ood/core';
import { dot, logSoftmax } from '@ood/engine';
import { tf } from '@ood/engine/tensors';
import { describe, expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';
import { bestTokens, uploadLanguageHead } from './language-head.ts';

const [BEAMS, HIDDEN, WORDS] = [3, 4, 23];
const random = new Random(0);
const draw = (size) => new Float32Array(size).map(() => 3 * random.normal());
const [states, words] = [draw(BEAMS * HIDDEN), draw(WORDS * HIDDEN)];
// Some parts have a bias, and some none.
const bias = draw(WORDS).fill(0, 5, 16);
const rowOf = (values, row) => values.subarray(row * HIDDEN, (row + 1) * HIDDEN);

describe.each(await backendsUnderTest())('on $name', (backend) => {
  it.each([5, 11, 23, 99])('parts of %i words give the best tokens of the whole softmax', async (partSize) => {
    const weights = { words: { shape: [WORDS, HIDDEN], values: words }, bias: { shape: [1, WORDS], values: bias } };
    const head = uploadLanguageHead(weights, backend, partSize);
    const found = await backend.run(() => bestTokens(head, tf.tensor(states, [BEAMS, HIDDEN]), 7));
    expect(found).toHaveLength(BEAMS);
    for (const [beam, choices] of found.entries()) {
      const whole = logSoftmax(bias.map((offset, word) => offset + dot(rowOf(states, beam), rowOf(words, word))));
      const tokens = [...whole.keys()].sort((a, b) => whole[b] - whole[a]).slice(0, 7);
      expect(choices).toEqual({ tokens, logProbabilities: tokens.map((token) => expect.closeTo(whole[token], 3)) });
    }
  });
});
