import { Random } from '@ood/core';
import { expect, it } from 'vitest';
import { createNoiser } from './create-noiser.ts';

const counts = new Map([
  ['a', 1],
  ['b', 4],
  ['c', 25],
]);
const sentence = Array(20_000).fill('x');
const share = (words, word) => words.filter((other) => other === word).length / words.length;

it.each([
  ['uniform', [1 / 3, 1 / 3, 1 / 3]],
  ['unigram', [1 / 30, 4 / 30, 25 / 30]],
  ['uniroot', [1 / 8, 2 / 8, 5 / 8]],
])('draws %s substitutes in the right shares', (kind, shares) => {
  const noised = createNoiser({ kind, counts, rate: 1 })(sentence, new Random(0));
  for (const [i, word] of [...counts.keys()].entries())
    expect(Math.abs(share(noised, word) - shares[i])).toBeLessThan(0.01);
});

it.each([0, 0.3, undefined])('replaces words at the rate %s', (rate) => {
  const noised = createNoiser({ kind: 'uniform', counts, rate })(sentence, new Random(1));
  expect(Math.abs(1 - share(noised, 'x') - (rate ?? 0.5))).toBeLessThan(0.01);
});

it('gives the same noise for the same seed, and fresh noise on each call', () => {
  const noise = createNoiser({ kind: 'uniroot', counts });
  const random = new Random(2);
  const first = noise(sentence, random);
  expect(noise(sentence, new Random(2))).toEqual(first);
  expect(noise(sentence, random)).not.toEqual(first);
});

it.each([
  [{ kind: 'pink' }, 'Valid: uniform, unigram, uniroot'],
  [{ rate: Number.NaN }, 'from 0 to 1'],
  [{ counts: new Map() }, 'at least one word'],
  [{ counts: new Map([['a', 0]]) }, 'must be positive'],
])('refuses %j', (options, message) => {
  expect(() => createNoiser({ kind: 'uniform', counts, ...options })).toThrow(message);
});
