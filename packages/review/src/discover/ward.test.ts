import { Random } from '@ood/core';
import { fromRows } from '@ood/runtime/math';
import { expect, it } from 'vitest';
import { cut, ward } from './ward.ts';

const squared = (a, b) => a.reduce((total, value, i) => total + (value - b[i]) ** 2, 0);
const distances = (points) => fromRows(points.map((a) => points.map((b) => squared(a, b))));

it.each([0, 1, 2, 3])('merges as trying every pair does (seed %i)', (seed) => {
  const random = new Random(seed);
  const points = Array.from({ length: 25 }, () => [random.normal(), random.normal(), random.normal()]);
  const scatter = (rows) => {
    const mean = [0, 1, 2].map((i) => rows.reduce((total, row) => total + points[row][i], 0) / rows.length);
    return rows.reduce((total, row) => total + squared(points[row], mean), 0);
  };
  const merges = ward(distances(points));
  let clusters = points.map((_, row) => [row]);
  while (clusters.length > 1) {
    const pairs = clusters.flatMap((a, i) =>
      clusters.slice(0, i).map((b) => ({ a, b, cost: scatter([...a, ...b]) - scatter(a) - scatter(b) })),
    );
    const [{ a, b }] = pairs.sort((x, y) => x.cost - y.cost);
    clusters = [...clusters.filter((own) => own !== a && own !== b), [...a, ...b]].sort(
      (x, y) => Math.min(...x) - Math.min(...y),
    );
    expect([...cut(merges, clusters.length)]).toEqual(
      points.map((_, row) => clusters.findIndex((own) => own.includes(row))),
    );
  }
});

it('ends where every distance is the same', () => {
  expect(new Set(cut(ward(distances(Array(9).fill([1]))), 4)).size).toBe(4);
});
