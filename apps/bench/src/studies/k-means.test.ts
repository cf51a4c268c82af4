import { Random } from '@ood/core';
import { fromRows, plainAlgebra } from '@ood/runtime/math';
import { expect, it } from 'vitest';
import { adjustedRand } from './agreement.ts';
import { kMeans } from './k-means.ts';

it('finds blobs that differ in length as well as in direction', async () => {
  const random = new Random(0);
  const truth = Array.from({ length: 180 }, (_, row) => row % 9);
  const rows = fromRows(truth.map((blob) => [blob % 3, Math.floor(blob / 3)].map((at) => 10 * at + random.normal())));
  expect(adjustedRand(truth, await kMeans(rows, 9, random, plainAlgebra))).toBe(1);
});
