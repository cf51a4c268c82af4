import { expect, it } from 'vitest';
import { familiarity } from './familiarity.ts';

it.each([
  [0, 1],
  [2, 0.8],
  [2.5, 0.4],
  [3, 0.4],
  [9, 0.2],
])('the familiarity of %d is %d', (score, expected) => {
  expect(familiarity(score, [1, 2, 2, 3])).toBe(expected);
});
