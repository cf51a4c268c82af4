import { Random } from '@ood/core';
import { startAlgebra } from '@ood/engine';
import { fromRows } from '@ood/runtime/math';
import fc from 'fast-check';
import { distance, similarity } from 'ml-distance';
import { expect, it } from 'vitest';
import { findNeighbours } from './find-neighbours.ts';

const algebra = await startAlgebra();
const ORACLES = { euclidean: distance.euclidean, cosine: (a, b) => 1 - similarity.cosine(a, b) };

it.each(Object.keys(ORACLES))('the batched %s search finds what ml-distance finds pair by pair', (metric) =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(1000),
      fc.integer({ min: 2, max: 80 }),
      fc.integer({ min: 1, max: 9 }),
      async (seed, size, count) => {
        const random = new Random(seed);
        const rows = Array.from({ length: size }, () => Float32Array.from({ length: 6 }, () => random.normal() + 2));
        const among = fromRows(rows);
        const expected = rows.map((query, self) =>
          [...rows.keys()]
            .filter((row) => row !== self)
            .map((row) => ({ row, distance: ORACLES[metric](query, rows[row]) }))
            .sort((a, b) => a.distance - b.distance)
            .slice(0, count),
        );
        expect(await findNeighbours(among, { among, count, metric, skipSelf: true }, algebra)).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 20 },
  ),
);

it.each(Object.keys(ORACLES))(
  'the %s search finds the same across its tiles, from either side of the diagonal',
  async (metric) => {
    const random = new Random(0);
    const rows = Array.from({ length: 2100 }, () => Float32Array.from({ length: 4 }, () => random.normal()));
    const among = fromRows(rows);
    const own = await findNeighbours(among, { among, count: 3, metric, skipSelf: true }, algebra);
    const outside = await findNeighbours(among, { among, count: 4, metric }, algebra);
    for (const self of [0, 500, 1023, 1024, 1500, 2047, 2048, 2099]) {
      const apart = rows.map((row) => ORACLES[metric](rows[self], row));
      const expected = [...rows.keys()].sort((a, b) => apart[a] - apart[b]).slice(0, 4);
      expect(outside[self].map(({ row }) => row)).toEqual(expected);
      expect(own[self].map(({ row }) => row)).toEqual(expected.slice(1));
    }
  },
);

it('orders rows that are closer to each other than products in 32 bits can tell', async () => {
  const random = new Random(2);
  const rows = Array.from({ length: 12 }, () => Float32Array.from({ length: 50 }, () => 1000 + random.uniform() / 100));
  const among = fromRows(rows);
  const found = await findNeighbours(among, { among, count: 2, metric: 'euclidean', skipSelf: true }, algebra);
  for (const [self, near] of found.entries()) {
    const apart = rows.map((row) => distance.euclidean(rows[self], row)).sort((a, b) => a - b);
    expect(near.map((neighbour) => neighbour.distance)).toEqual(apart.slice(1, 3));
  }
});

it('refuses an unknown metric, and rows of another width', async () => {
  const among = fromRows([[1, 2]]);
  await expect(findNeighbours(among, { among, count: 1, metric: 'taxi' }, algebra)).rejects.toThrow('Valid: euclidean');
  await expect(findNeighbours(fromRows([[1]]), { among, count: 1, metric: 'cosine' }, algebra)).rejects.toThrow(
    'Expected 2',
  );
});
