import { expect, it } from 'vitest';
import { adjustedRand, clusteringAccuracy } from './agreement.ts';

it('matches groups to labels as well as can be, where the greedy match is worse', () => {
  expect(clusteringAccuracy([...'aaaaabb'], [0, 0, 0, 1, 1, 0, 0])).toBe(4 / 7);
  expect(clusteringAccuracy([...'aabb'], [0, 1, 2, 2])).toBe(3 / 4);
});

it("gives scikit-learn's adjusted Rand index", () => {
  expect(adjustedRand([...'aabb'], [1, 1, 0, 0])).toBe(1);
  expect(adjustedRand([...'aaabbbcc'], [0, 0, 1, 1, 1, 2, 2, 3])).toBeCloseTo(0.1578947368, 9);
});
