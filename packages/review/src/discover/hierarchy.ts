import { type Matrix, rowOf } from '@ood/runtime/math';

/** Two clusters become one. Each is named by one of its rows. */
export interface Merge {
  a: number;
  b: number;
}

/**
 * Merges the cheapest pair of clusters until one is left. Clusters of m and n rows cost the cosine distance of their
 * centres times √(mn / (m + n)). Ward's method has no root there, and so likes even sizes: it splits a common intent and
 * joins rare ones. On validation rows, powers from 0.3 to 0.7 did alike.
 *
 * @param products of the rows with each other. It is overwritten by those of the clusters' sums.
 */
export function hierarchy(products: Matrix): Merge[] {
  const { rows } = products;
  const sizes = new Float64Array(rows).fill(1);
  const squares = sizes.map((_, row) => rowOf(products, row)[row]);
  // A merge can bring a third cluster nearer, which rules out chains of nearest neighbours. So each cluster knows its
  // cheapest partner among the older ones. If that has since changed, the cost is a lower bound, and is found anew in turn.
  const oldestFirst = Array.from(sizes.keys());
  const born = Float64Array.from(oldestFirst);
  const [partners, costs] = [new Int32Array(rows), new Float64Array(rows)];

  function findPartner(own: number): void {
    const fromOwn = rowOf(products, own);
    costs[own] = Infinity;
    for (let place = 0; oldestFirst[place] !== own; place++) {
      const other = oldestFirst[place];
      const distance = 1 - fromOwn[other] / (Math.sqrt(squares[own] * squares[other]) || 1);
      const cost = distance * Math.sqrt((sizes[own] * sizes[other]) / (sizes[own] + sizes[other]));
      if (cost < costs[own]) [costs[own], partners[own]] = [cost, other];
    }
  }

  for (const own of oldestFirst) findPartner(own);
  const merges: Merge[] = [];
  while (oldestFirst.length > 1) {
    let a = oldestFirst[1];
    for (let place = 2; place < oldestFirst.length; place++)
      if (costs[oldestFirst[place]] < costs[a]) a = oldestFirst[place];
    const b = partners[a];
    if (born[b] > born[a]) {
      findPartner(a);
      continue;
    }
    const [fromA, fromB] = [rowOf(products, a), rowOf(products, b)];
    for (const gone of [a, b]) oldestFirst.splice(oldestFirst.indexOf(gone), 1);
    squares[a] += squares[b] + 2 * fromA[b];
    sizes[a] += sizes[b];
    for (const other of oldestFirst) products.data[other * rows + a] = fromA[other] += fromB[other];
    [born[a], born[b]] = [rows + merges.length, Infinity];
    merges.push({ a, b });
    oldestFirst.push(a);
    findPartner(a);
  }
  return merges;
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
