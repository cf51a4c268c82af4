import { type Matrix, normaliseRows, rowOf, zeros } from '@ood/runtime/math';
import type { Neighbour } from '../log/neighbourhood.ts';

/** The link to a text's nearest neighbour weighs 1 / 4, that to the next 1 / 5, and so on. */
const FIRST_RANK = 4;
const STEPS = 2;
/** The weight of a text's link to itself, which matters only where it has no other. */
const STAYING = 0.01;

type Graph = { row: number; weight: number }[][];

/** Each text's vector averaged with those of its neighbours and of theirs, which draws a group together. */
export function smooth(vectors: Matrix, neighbours: readonly Neighbour[][]): Matrix {
  const graph = link(neighbours);
  let now = vectors;
  for (let step = 0; step < STEPS; step++) {
    const next = zeros(now.rows, now.columns);
    for (const [from, links] of graph.entries()) {
      const target = rowOf(next, from);
      for (const { row, weight } of [{ row: from, weight: STAYING }, ...links]) {
        const source = rowOf(now, row);
        for (let i = 0; i < source.length; i++) target[i] += weight * source[i];
      }
    }
    now = next;
  }
  return normaliseRows(now);
}

/** Links run both ways, and count for less at a text that has many. */
function link(neighbours: readonly Neighbour[][]): Graph {
  const links = neighbours.map(() => new Map<number, number>());
  const degrees = new Float64Array(links.length);
  const add = (from: number, to: number, weight: number): void => {
    links[from].set(to, (links[from].get(to) ?? 0) + weight);
    degrees[from] += weight;
  };
  for (const [from, nearest] of neighbours.entries()) {
    for (const [rank, { row }] of nearest.entries()) {
      add(from, row, 1 / (FIRST_RANK + rank));
      add(row, from, 1 / (FIRST_RANK + rank));
    }
  }
  return links.map((own, from) =>
    Array.from(own, ([row, weight]) => ({ row, weight: weight / Math.sqrt(degrees[from] * degrees[row]) })),
  );
}
