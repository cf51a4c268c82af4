import { type Matrix, rowOf } from '@ood/runtime/math';

/** Two clusters become one. Each is named by one of its rows. */
export interface Merge {
  a: number;
  b: number;
  /** Twice what it adds to the squared distances from the centres. */
  cost: number;
}

/**
 * Ward's hierarchy, by chains of nearest neighbours, the cheapest merge first.
 *
 * @param costs the squared distances between the rows. It is overwritten.
 */
export function ward(costs: Matrix): Merge[] {
  const sizes = new Float64Array(costs.rows).fill(1);
  const live = Array.from(sizes.keys());
  const merges: Merge[] = [];
  const chain: number[] = [];
  while (live.length > 1) {
    if (chain.length === 0) chain.push(live[0]);
    const a = chain[chain.length - 1];
    const fromA = rowOf(costs, a);
    // A tie goes to the link before, or the chain could run in a circle.
    const before = chain.at(-2);
    let b = before ?? live[live[0] === a ? 1 : 0];
    for (const other of live) if (fromA[other] < fromA[b] && other !== a) b = other;
    if (b !== before) {
      chain.push(b);
      continue;
    }
    chain.length -= 2;
    const [fromB, cost] = [rowOf(costs, b), fromA[b]];
    merges.push({ a, b, cost });
    live.splice(live.indexOf(b), 1);
    for (const other of live) {
      const size = sizes[other];
      fromA[other] =
        ((sizes[a] + size) * fromA[other] + (sizes[b] + size) * fromB[other] - size * cost) /
        (sizes[a] + sizes[b] + size);
      costs.data[other * costs.columns + a] = fromA[other];
    }
    sizes[a] += sizes[b];
  }
  return merges.sort((x, y) => x.cost - y.cost);
}

/** Each row's cluster, from 0, where the hierarchy has `count` of them. */
export function cut(merges: readonly Merge[], count: number): Int32Array {
  const parents = Int32Array.from({ length: merges.length + 1 }, (_, row) => row);
  const rootOf = (row: number): number => {
    let root = row;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  for (const { a, b } of merges.slice(0, parents.length - count)) parents[rootOf(b)] = rootOf(a);
  const numbers = new Map<number, number>();
  return parents.map((_, row) => {
    const root = rootOf(row);
    if (!numbers.has(root)) numbers.set(root, numbers.size);
    return numbers.get(root) as number;
  });
}
