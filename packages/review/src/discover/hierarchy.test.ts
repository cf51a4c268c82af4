import { Random } from '@ood/core';
import { dot, fromRows } from '@ood/runtime/math';
import { expect, it } from 'vitest';
import { cut, hierarchy } from './hierarchy.ts';

const products = (points) => fromRows(points.map((a) => points.map((b) => dot(a, b))));

it.each([0, 1, 2, 3])('merges as trying every pair does (seed %i)', (seed) => {
  const random = new Random(seed);
  const points = Array.from({ length: 25 }, () => Array.from({ length: 8 }, () => random.normal()));
  const sumOf = (rows) => points[0].map((_, i) => rows.reduce((total, row) => total + points[row][i], 0));
  const costOf = (a, b) => {
    const [x, y] = [sumOf(a), sumOf(b)];
    return (
      (1 - dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))) * Math.sqrt((a.length * b.length) / (a.length + b.length))
    );
  };
  const merges = hierarchy(products(points));
  let clusters = points.map((_, row) => [row]);
  while (clusters.length > 1) {
    const pairs = clusters.flatMap((a, i) => clusters.slice(0, i).map((b) => ({ a, b, cost: costOf(a, b) })));
    const [{ a, b }] = pairs.sort((x, y) => x.cost - y.cost);
    clusters = [...clusters.filter((own) => own !== a && own !== b), [...a, ...b]].sort(
      (x, y) => Math.min(...x) - Math.min(...y),
    );
    expect([...cut(merges, clusters.length)]).toEqual(
      points.map((_, row) => clusters.findIndex((own) => own.includes(row))),
    );
  }
});

it('keeps a large, varied cluster whole before it joins two small ones', () => {
  const at = (angle, count) => Array(count).fill([Math.cos(angle), Math.sin(angle)]);
  const points = [...at(0, 30), ...at(0.3, 30), ...at(2, 5), ...at(2.6, 5)];
  expect([...cut(hierarchy(products(points)), 3)]).toEqual([60, 5, 5].flatMap((size, own) => Array(size).fill(own)));
});

it.each([0, 1])('ends where every row is %i', (value) => {
  expect(new Set(cut(hierarchy(products(Array(9).fill([value]))), 4)).size).toBe(4);
});
