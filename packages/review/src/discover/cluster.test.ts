import { Random } from '@ood/core';
import { dot, fromRows, normaliseRows, plainAlgebra, rowsOf } from '@ood/runtime/math';
import { expect, it } from 'vitest';
import { cluster, silhouette } from './cluster.ts';

const algebra = plainAlgebra;

function blobs(sizes) {
  const random = new Random(0);
  const draw = () => Array.from({ length: 32 }, () => random.normal());
  const centres = sizes.map(draw);
  const truth = sizes.flatMap((size, blob) => Array(size).fill(blob));
  return {
    truth,
    vectors: normaliseRows(fromRows(truth.map((blob) => draw().map((noise, i) => centres[blob][i] + 0.6 * noise)))),
  };
}

it('finds how many blobs there are, of uneven sizes, and which rows they have', async () => {
  const { truth, vectors } = blobs([60, 12, 30, 20, 40]);
  const embedded = { vectors, texts: truth.map(() => 'the same words') };
  expect([...(await cluster(embedded, undefined, algebra)).clusters]).toEqual(truth);
  expect(new Set((await cluster(embedded, 9, algebra)).clusters).size).toBe(9);
});

it('gives the silhouette of its definition', async () => {
  const { vectors } = blobs([6, 6, 6]);
  const rows = rowsOf(vectors);
  const clusters = Int32Array.from(rows, (_, row) => Math.floor(row / 7));
  const meanDistance = (row, to) => {
    const others = rows.filter((_, other) => other !== row && clusters[other] === to);
    return others.reduce((total, other) => total + 1 - dot(rows[row], other), 0) / others.length;
  };
  const each = rows.map((_, row) => {
    const inside = meanDistance(row, clusters[row]);
    const outside = Math.min(...[0, 1, 2].filter((to) => to !== clusters[row]).map((to) => meanDistance(row, to)));
    return (outside - inside) / Math.max(inside, outside);
  });
  expect(await silhouette(vectors, clusters, 3, algebra)).toBeCloseTo(each.reduce((a, b) => a + b) / rows.length, 5);
});
