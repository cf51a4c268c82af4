import { expect, it } from 'vitest';
import { counted, groupBy, median } from './tally.ts';

it('groups in the order of first occurrence', () => {
  expect([...groupBy([3, 4, 5], (value) => value % 2)]).toEqual([
    [1, [3, 5]],
    [0, [4]],
  ]);
});

it('takes the median by value, not by spelling', () => {
  expect([[10, 9, 100], [10, 9, 100, 2], []].map(median)).toEqual([10, 9.5, Number.NaN]);
});

it('counts nouns', () => {
  expect([0, 1, 2].map((count) => counted(count, 'row'))).toEqual(['0 rows', '1 row', '2 rows']);
});
