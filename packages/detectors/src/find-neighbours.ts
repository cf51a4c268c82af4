import { InputError } from '@ood/core/errors';
import type { Algebra } from '@ood/engine';
import { dot, type Matrix, mapRows, rowOf, sliceRows } from '@ood/runtime/math';
import { distancesTo, METRICS, type Metric } from './distances.ts';
import { Shortlists } from './shortlists.ts';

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

/** Products are made in squares this wide, which stay in the processor's cache. */
const TILE = 1024;
/** Of a 32-bit float. */
const ROUNDING = 2 ** -24;

/** Each query's nearest rows, nearest first. Euclidean and cosine searches find their candidates by matrix products. */
export async function findNeighbours(queries: Matrix, search: Search, algebra: Algebra): Promise<Neighbour[][]> {
  const { among, count, metric, skipSelf } = search;
  if (!METRICS.includes(metric)) throw InputError.unknown('metric', metric, METRICS);
  if (queries.columns !== among.columns) {
    throw new InputError(`Expected ${among.columns} features a row, as in training; got ${queries.columns}.`);
  }
  const candidatesOf =
    metric === 'euclidean' || metric === 'cosine'
      ? await shortlistByProducts(queries, search, algebra)
      : (): number[] => Array.from({ length: among.rows }, (_, row) => row);
  return Array.from({ length: queries.rows }, (_, query) => {
    const rows = candidatesOf(query).filter((row) => !(skipSelf && row === query));
    return distancesTo(rowOf(queries, query), among, rows, metric)
      .map((distance, at) => ({ row: rows[at], distance }))
      .sort((a, b) => a.distance - b.distance || a.row - b.row)
      .slice(0, count);
  });
}

/** Gives a query's candidates: the rows that may be its nearest, for all that products in 32 bits can tell. */
async function shortlistByProducts(
  queries: Matrix,
  { among, count, metric, skipSelf = false }: Search,
  algebra: Algebra,
): Promise<(query: number) => number[]> {
  // Closeness is product × scale − offset, which orders the rows as the distance does.
  const squares = mapRows(among, (row) => dot(row, row));
  const scales = squares.map((square) => (metric === 'cosine' ? 1 / (Math.sqrt(square) || 1) : 2));
  const offsets = squares.map((square) => (metric === 'cosine' ? 0 : square));
  // A product of n terms is off by at most n roundings of its two norms' product, and either of two rows' can be.
  const reach = squares.reduce((most, square, row) => Math.max(most, Math.sqrt(square) * scales[row]), 0);
  const margins = mapRows(queries, (row) => 2 * (row.length + 2) * ROUNDING * reach * Math.sqrt(dot(row, row)));
  const shortlists = new Shortlists(Math.max(1, count + Number(skipSelf)), margins, { scales, offsets });

  for (let top = 0; top < queries.rows; top += TILE) {
    // Among themselves, the products are symmetric: a tile below the diagonal serves for its mirror image too.
    for (let left = 0; left < (skipSelf ? top + 1 : among.rows); left += TILE) {
      const [down, across] = [sliceRows(queries, top, top + TILE), sliceRows(among, left, left + TILE)];
      const tile = await algebra.multiply(down, across, { transposeB: true });
      for (let at = 0; at < tile.rows; at++) shortlists.offer(top + at, left, rowOf(tile, at), skipSelf && left < top);
    }
  }
  return (query) => shortlists.rowsOf(query);
}
