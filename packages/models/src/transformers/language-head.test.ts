import { Random } from '@ood/core';
import { tf } from '@ood/engine/tensors';
import { dot, logSoftmax } from '@ood/runtime/math';
import { describe, expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';
import { bestTokens, uploadLanguageHead } from './language-head.ts';

const [BEAMS, HIDDEN, COUNT] = [3, 4, 7];
const rowOf = (values, row) => values.subarray(row * HIDDEN, (row + 1) * HIDDEN);

describe.each(await backendsUnderTest())('on $name', (backend) => {
  it.each([5, 64, 4096, 4097, 9000])('the best of %i tokens are those of the whole softmax', async (size) => {
    const random = new Random(size);
    const draw = (length) => new Float32Array(length).map(() => 3 * random.normal());
    // The first part has no bias, and the others have one.
    const [states, words, bias] = [draw(BEAMS * HIDDEN), draw(size * HIDDEN), draw(size).fill(0, 0, 4096)];
    const weights = { words: { shape: [size, HIDDEN], values: words }, bias: { shape: [1, size], values: bias } };
    const head = uploadLanguageHead(weights, backend);
    const found = await backend.run(() => bestTokens(head, tf.tensor(states, [BEAMS, HIDDEN]), COUNT));
    expect(found).toHaveLength(BEAMS);
    for (const [beam, choices] of found.entries()) {
      const whole = logSoftmax(bias.map((offset, word) => offset + dot(rowOf(states, beam), rowOf(words, word))));
      const tokens = [...whole.keys()].sort((a, b) => whole[b] - whole[a]).slice(0, COUNT);
      expect(choices).toEqual({ tokens, logProbabilities: tokens.map((token) => expect.closeTo(whole[token], 3)) });
    }
  });
});
