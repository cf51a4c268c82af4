import { InputError } from '@ood/core';
import { type Algebra, dot, type Matrix, mapRows, rowOf, sliceRows } from '@ood/engine';
import { DISTANCES, METRICS, type Metric } from './distances.ts';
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
  const shortlists = new Shortlists(queries.rows, Math.min(among.rows, count + SPARE_CANDIDATES));
  if (metric === 'euclidean' || metric === 'cosine') await shortlistByProducts(queries, search, shortlists, algebra);
  else shortlistPairByPair(queries, search, shortlists);
  return Array.from({ length: queries.rows }, (_, query) =>
    shortlists
      .rowsOf(query)
      .filter((row) => !(skipSelf && row === query))
      .map((row) => ({ row, distance: measure(rowOf(queries, query), rowOf(among, row)) }))
      .sort((a, b) => a.distance - b.distance || a.row - b.row)
      .slice(0, count),
  );
}

function shortlistPairByPair(queries: Matrix, { among, metric }: Search, shortlists: Shortlists): void {
  for (let query = 0; query < queries.rows; query++) {
    for (let row = 0; row < among.rows; row++) {
      const closeness = -DISTANCES[metric](rowOf(queries, query), rowOf(among, row));
      if (closeness > shortlists.floors[query]) shortlists.add(query, row, closeness);
    }
  }
}

async function shortlistByProducts(
  queries: Matrix,
  { among, metric, skipSelf }: Search,
  shortlists: Shortlists,
  algebra: Algebra,
): Promise<void> {
  // Closeness is product × scale − offset, which orders the rows as the distance does.
  const squares = mapRows(among, (row) => dot(row, row));
  const scales = squares.map((square) => (metric === 'cosine' ? 1 / (Math.sqrt(square) || 1) : 2));
  const offsets = squares.map((square) => (metric === 'cosine' ? 0 : square));
  const { floors } = shortlists;

  function offer({ rows, columns, data }: Matrix, top: number, left: number, mirrored: boolean): void {
    for (let query = top, at = 0; query < top + rows; query++) {
      for (let row = left; row < left + columns; row++, at++) {
        const closeness = data[at] * scales[row] - offsets[row];
        if (closeness > floors[query]) shortlists.add(query, row, closeness);
        if (!mirrored) continue;
        const reverse = data[at] * scales[query] - offsets[query];
        if (reverse > floors[row]) shortlists.add(row, query, reverse);
      }
    }
  }

  for (let top = 0; top < queries.rows; top += TILE) {
    // Among themselves, the products are symmetric: a tile below the diagonal serves for its mirror image too.
    for (let left = 0; left < (skipSelf ? top + 1 : among.rows); left += TILE) {
      const [down, across] = [sliceRows(queries, top, top + TILE), sliceRows(among, left, left + TILE)];
      offer(await algebra.multiply(down, across, { transposeB: true }), top, left, !!skipSelf && left < top);
    }
  }
}
