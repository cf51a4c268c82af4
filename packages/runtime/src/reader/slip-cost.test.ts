import { Random } from '@ood/core';
import { expect, test } from 'vitest';
import { slipCost } from './slip-cost.ts';

/** The textbook table of the restricted Damerau-Levenshtein distance. */
function distance(a, b) {
  const d = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
    }
  }
  return d[a.length][b.length];
}

test('the cost is finite exactly within the edit distance', () => {
  const random = new Random(0);
  const word = () => Array.from({ length: random.below(7) }, () => 'abc'[random.below(3)]).join('');
  for (let round = 0; round < 2000; round++) {
    const [a, b, slips] = [word(), word(), 1 + random.below(2)];
    expect(slipCost(a, b, slips) < Infinity, `${a} ${b} ${slips}`).toBe(distance(a, b) <= slips);
  }
});

test('a swap is likelier than a dropped letter, the next key, and a far one', () => {
  const costs = ['crad', 'crd', 'carf', 'carp'].map((typed) => slipCost(typed, 'card', 1));
  expect([...new Set(costs)].sort()).toEqual(costs);
});
