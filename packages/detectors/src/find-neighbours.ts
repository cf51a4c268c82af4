import { InputError } from '@ood/core';
import { type Algebra, dot, type Matrix, mapRows, rowOf, sliceRows, topIndices } from '@ood/engine';
import { DISTANCES, METRICS, type Metric } from './distances.ts';

export interface Neighbour {
  row: number;
  distance: number;
}

export interface Search {
  among: Matrix;
  count: number;
  metric: Metric;
  /** The queries are the rows of `among`, and none is its own neighbour. */
  skipSelf?: boolean;
}

/** How many products to hold at once. */
const BLOCK_CELLS = 1 << 23;
/** Products in 32 bits cannot order near-ties, so this many more candidates are measured exactly. */
const SPARE_CANDIDATES = 12;

/** Each query's nearest rows, nearest first. Euclidean and cosine searches find their candidates by matrix products. */
export async function findNeighbours(queries: Matrix, search: Search, algebra: Algebra): Promise<Neighbour[][]> {
  const { among, count, metric, skipSelf } = search;
  if (!METRICS.includes(metric)) throw InputError.unknown('metric', metric, METRICS);
  if (queries.columns !== among.columns) {
    throw new InputError(`Expected ${among.columns} features a row, as in training; got ${queries.columns}.`);
  }
  const measure = DISTANCES[metric];
  const byProducts = metric === 'euclidean' || metric === 'cosine';
  // Closeness is product × scale − offset, which orders the rows as the distance does.
  const squares = mapRows(among, (row) => dot(row, row));
  const scales = squares.map((square) => (metric === 'cosine' ? 1 / (Math.sqrt(square) || 1) : 2));
  const offsets = squares.map((square) => (metric === 'cosine' ? 0 : square));

  const found: Neighbour[][] = [];
  const closeness = new Float64Array(among.rows);
  const blockRows = Math.ceil(BLOCK_CELLS / among.rows);
  for (let start = 0; start < queries.rows; start += blockRows) {
    const block = sliceRows(queries, start, start + blockRows);
    const products = byProducts ? await algebra.multiply(block, among, { transposeB: true }) : undefined;
    for (let index = 0; index < block.rows; index++) {
      const query = rowOf(block, index);
      if (products) {
        const own = rowOf(products, index);
        for (let row = 0; row < own.length; row++) closeness[row] = own[row] * scales[row] - offsets[row];
      } else {
        for (let row = 0; row < among.rows; row++) closeness[row] = -measure(query, rowOf(among, row));
      }
      const candidates = topIndices(closeness, count + SPARE_CANDIDATES)
        .filter((row) => !(skipSelf && row === start + index))
        .map((row) => ({ row, distance: measure(query, rowOf(among, row)) }));
      found.push(candidates.sort((a, b) => a.distance - b.distance || a.row - b.row).slice(0, count));
    }
  }
  return found;
}
