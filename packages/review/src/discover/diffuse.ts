import { Random } from '@ood/core';
import { type Matrix, normaliseRows, rowOf, zeros } from '@ood/runtime/math';
import type { Neighbour } from '../log/neighbourhood.ts';

/** The link to a text's nearest neighbour weighs 1 / 4, that to the next 1 / 5, and so on. */
const FIRST_RANK = 4;
const WALK = { columns: 256, steps: 6, staying: 0.3 };
const MEANING = { steps: 2, weight: 0.7 };

type Graph = { row: number; weight: number }[][];

/**
 * Coordinates in which a group is a tight ball, whatever its shape was. They have two parts: where a short random walk from
 * the text ends up (noise that is spread along the links), and its vector averaged with those of its neighbours.
 */
export function diffuse(vectors: Matrix, neighbours: readonly Neighbour[][]): Matrix {
  const graph = link(neighbours);
  const random = new Random(0);
  const noise = zeros(vectors.rows, WALK.columns);
  for (let at = 0; at < noise.data.length; at++) noise.data[at] = random.below(2) - 0.5;
  const walks = spread(noise, graph, WALK.steps, WALK.staying);
  const meanings = spread(vectors, graph, MEANING.steps, 0.01);

  const joined = zeros(vectors.rows, walks.columns + meanings.columns);
  for (let row = 0; row < joined.rows; row++) {
    rowOf(joined, row).set(rowOf(walks, row));
    rowOf(joined, row).set(
      rowOf(meanings, row).map((value) => MEANING.weight * value),
      walks.columns,
    );
  }
  return normaliseRows(joined);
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

function spread(start: Matrix, graph: Graph, steps: number, staying: number): Matrix {
  let now = start;
  for (let step = 0; step < steps; step++) {
    const next = zeros(now.rows, now.columns);
    for (const [from, links] of graph.entries()) {
      const target = rowOf(next, from);
      for (const { row, weight } of [{ row: from, weight: staying }, ...links]) {
        const source = rowOf(now, row);
        for (let i = 0; i < source.length; i++) target[i] += weight * source[i];
      }
    }
    now = next;
  }
  return normaliseRows(now);
}
