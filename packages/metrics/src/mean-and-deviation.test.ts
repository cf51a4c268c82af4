import { expect, test } from 'vitest';
import { meanAndDeviation } from './mean-and-deviation.ts';

test('gives the sample deviation', () => {
  expect(meanAndDeviation([2, 4, 4, 4, 5, 5, 7, 9])).toEqual({ mean: 5, deviation: Math.sqrt(32 / 7) });
});

test('keeps its precision far from zero', () => {
  expect(meanAndDeviation(Float64Array.of(1e9 + 1, 1e9 + 2, 1e9 + 3))).toEqual({ mean: 1e9 + 2, deviation: 1 });
});

test('one value has no deviation', () => {
  expect(meanAndDeviation([3])).toStrictEqual({ mean: 3, deviation: undefined });
});

test('refuses no values, and NaN', () => {
  expect(() => meanAndDeviation([])).toThrow('no values');
  expect(() => meanAndDeviation([1, Number.NaN])).toThrow('values[1] is NaN');
});
