import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logSumExp, softmax, topIndices } from './vector.ts';

it('topIndices equals the start of a stable sort', () => {
  const values = fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constant(-Infinity)));
  fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 6 }), (list, count) => {
      const sorted = [...list.keys()].sort((a, b) => list[b] - list[a] || a - b);
      expect(topIndices(list, count)).toEqual(sorted.slice(0, count));
    }),
    { seed: 1 },
  );
});

it('logSumExp and softmax do not overflow', () => {
  expect(logSumExp([1000, 1000])).toBeCloseTo(1000 + Math.LN2, 10);
  expect([...softmax([-1000, -1000 + Math.log(3)])]).toEqual([expect.closeTo(0.25, 10), expect.closeTo(0.75, 10)]);
});
