import { expect, test } from 'vitest';
import { centralRange, histogram } from './histogram.ts';

test('a bin holds its upper edge, and the end bins hold outliers', () => {
  expect(histogram([-Infinity, 0, 1, 1.5, 99], [0, 3], 3)).toEqual([
    { from: 0, to: 1, share: 0.6 },
    { from: 1, to: 2, share: 0.2 },
    { from: 2, to: 3, share: 0.2 },
  ]);
});

test('the range leaves out a wild score, but not a small group', () => {
  const many = [...Array.from({ length: 300 }, (_, index) => index % 10), 1e9];
  expect(centralRange([many])).toEqual([0, 9]);
  expect(centralRange([many, [50, Infinity]])).toEqual([0, 50]);
});

test('the range is never empty', () => {
  expect([[[0]], [[-2, -2]], [[Infinity]]].map(centralRange)).toEqual([
    [-1, 1],
    [-4, 0],
    [-1, 1],
  ]);
});
