import { describe, expect, test } from 'vitest';
import { InputError } from './errors.ts';
import { Random } from './random.ts';

// From NumPy's RandomState(seed): bytes, random_sample and permutation.
describe.each([
  {
    seed: 0,
    words: [2357136044, 2546248239, 3791854820, 341544762, 3856691381],
    uniform: [0.5488135039273248, 0.7151893663724195],
    order: [2, 8, 4, 9, 1, 6, 7, 3, 0, 5],
  },
  {
    seed: 42,
    words: [1608637542, 3421126067, 1077437785, 108880612, 2238969328],
    uniform: [0.3745401188473625, 0.9507143064099162],
    order: [8, 1, 5, 0, 7, 2, 9, 4, 3, 6],
  },
  {
    seed: 2 ** 32 - 1,
    words: [419326371, 479346978, 1027084080, 3860652269, 1762272365],
    uniform: [0.0976320289940138, 0.9123828453026218],
    order: [6, 9, 5, 1, 8, 0, 7, 4, 2, 3],
  },
])('with seed $seed, as in NumPy', ({ seed, words, uniform, order }) => {
  test('uint32, across renewals of the state', () => {
    const random = new Random(seed);
    const drawn = Array.from({ length: 2000 }, () => random.uint32());
    expect([0, 1, 623, 624, 1999].map((index) => drawn[index])).toEqual(words);
  });

  test('uniform', () => {
    const random = new Random(seed);
    expect([random.uniform(), random.uniform()]).toEqual(uniform);
  });

  test('shuffle, which leaves its argument alone', () => {
    expect(new Random(seed).shuffle(Object.freeze([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]))).toEqual(order);
  });
});

test("below equals NumPy's randint", () => {
  const random = new Random(7);
  const counts = [1, 2, 5, 8, 9, 1000, 2 ** 31 + 5, 2 ** 32];
  expect(counts.map((count) => random.below(count))).toEqual([0, 1, 4, 1, 6, 579, 1956722279, 4200432988]);
});

test('normal has the mean, variance and tails of a standard normal', () => {
  const random = new Random(0);
  const drawn = Array.from({ length: 50_000 }, () => random.normal());
  const mean = (of: (value: number) => number): number =>
    drawn.reduce((sum, value) => sum + of(value), 0) / drawn.length;
  expect(mean((value) => value)).toBeCloseTo(0, 1);
  expect(mean((value) => value ** 2)).toBeCloseTo(1, 1);
  expect(mean((value) => Number(Math.abs(value) > 1.96))).toBeCloseTo(0.05, 2);
});

test.each([-1, 0.5, 2 ** 32, Number.NaN])('refuses the seed %d', (seed) => {
  expect(() => new Random(seed)).toThrow(InputError);
});
