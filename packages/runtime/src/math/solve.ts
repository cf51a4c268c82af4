import { inverseCholesky } from './inverse-cholesky.ts';
import { copyOf, type Matrix, pickRows, rowOf, sliceRows, transpose, zeros } from './matrix.ts';
import type { Algebra } from './multiply.ts';

/** Gives the rows from `start` up to `end` of a symmetric matrix, with at least their first `end` columns. */
export type Bands = (start: number, end: number) => Promise<Matrix>;

/** A band of columns of the factor U, where A = UᵀU. */
interface Panel {
  start: number;
  end: number;
  /** The part above the diagonal block, [start, end − start]. */
  above: Matrix;
  /** The transposed inverse of the diagonal block. */
  inverse: Matrix;
}

const BAND = 384;
const TRANSPOSE_A = { transposeA: true };

/**
 * Solves A · X = targets for a symmetric positive definite A, by a blocked Cholesky factorisation. A is asked for one
 * band at a time and only below its diagonal, so it is never held whole, and half of it is never computed.
 *
 * @example
 * const a = fromRows([[4, 0], [0, 2]]);
 * await solve(async (start, end) => sliceRows(a, start, end), fromRows([[2], [2]]), algebra); // [[0.5], [1]]
 */
export async function solve(bands: Bands, targets: Matrix, algebra: Algebra, bandRows: number = BAND): Promise<Matrix> {
  const panels = await factorise(bands, targets.rows, algebra, bandRows);
  return substituteBack(panels, await substituteForward(panels, targets, algebra), algebra);
}

/**
 * Solves the whole system and then, for each fold, the system without that fold's equations and unknowns, which are 0 in
 * its solution. The folds must lie among the last rows: all share the factor of those before, which is most of the work.
 */
export async function solveWithFolds(
  bands: Bands,
  targets: Matrix,
  folds: readonly (readonly number[])[],
  algebra: Algebra,
): Promise<Matrix[]> {
  const { rows, columns } = targets;
  const shared = folds.flat().reduce((least, row) => Math.min(least, row), rows);
  const panels = await factorise(bands, shared, algebra, BAND);
  const forward = await substituteForward(panels, sliceRows(targets, 0, shared), algebra);
  const { above, diagonal } = await eliminate(await bands(shared, rows), panels, algebra);
  const lastTargets = copyOf(sliceRows(targets, shared, rows));
  subtract(lastTargets, await algebra.multiply(above, forward, TRANSPOSE_A));

  const solutions: Matrix[] = [];
  for (const fold of [[], ...folds]) {
    const held = new Set(fold);
    const kept = [...Array(rows - shared).keys()].filter((place) => !held.has(shared + place));
    const square = pickRows(transpose(pickRows(diagonal, kept)), kept);
    const last = await solve(async (start, end) => sliceRows(square, start, end), pickRows(lastTargets, kept), algebra);
    const solution = zeros(rows, columns);
    solution.data.set(forward.data);
    for (const [index, place] of kept.entries()) rowOf(solution, shared + place).set(rowOf(last, index));
    const first = sliceRows(solution, 0, shared);
    subtract(first, await algebra.multiply(above, sliceRows(solution, shared, rows)));
    await substituteBack(panels, first, algebra);
    solutions.push(solution);
  }
  return solutions;
}

async function factorise(bands: Bands, rows: number, algebra: Algebra, bandRows: number): Promise<Panel[]> {
  const panels: Panel[] = [];
  for (let start = 0; start < rows; start += bandRows) {
    const end = Math.min(start + bandRows, rows);
    const { above, diagonal } = await eliminate(await bands(start, end), panels, algebra);
    panels.push({ start, end, above, inverse: await inverseCholesky(diagonal, algebra) });
  }
  return panels;
}

/** The factor's part above the band that follows the panels, and what they leave of the band's diagonal block. */
async function eliminate(
  band: Matrix,
  panels: readonly Panel[],
  algebra: Algebra,
): Promise<{ above: Matrix; diagonal: Matrix }> {
  const above = zeros(panels.at(-1)?.end ?? 0, band.rows);
  for (const earlier of panels) {
    const known = await algebra.multiply(earlier.above, sliceRows(above, 0, earlier.start), TRANSPOSE_A);
    const tile = await algebra.multiply(earlier.inverse, remainder(band, earlier.start, known));
    above.data.set(tile.data, earlier.start * above.columns);
  }
  return { above, diagonal: remainder(band, above.rows, await algebra.multiply(above, above, TRANSPOSE_A)) };
}

async function substituteForward(panels: readonly Panel[], targets: Matrix, algebra: Algebra): Promise<Matrix> {
  const solution = copyOf(targets);
  for (const { start, end, above, inverse } of panels) {
    const own = sliceRows(solution, start, end);
    subtract(own, await algebra.multiply(above, sliceRows(solution, 0, start), TRANSPOSE_A));
    own.data.set((await algebra.multiply(inverse, own)).data);
  }
  return solution;
}

/** It works in place. */
async function substituteBack(panels: readonly Panel[], solution: Matrix, algebra: Algebra): Promise<Matrix> {
  for (const { start, end, above, inverse } of panels.toReversed()) {
    const own = sliceRows(solution, start, end);
    own.data.set((await algebra.multiply(inverse, own, TRANSPOSE_A)).data);
    subtract(sliceRows(solution, 0, start), await algebra.multiply(above, own));
  }
  return solution;
}

/** The transpose of the band's columns from `left` on, less `known`, which it overwrites. */
function remainder(band: Matrix, left: number, known: Matrix): Matrix {
  const { rows, columns, data } = known;
  for (let column = 0; column < columns; column++) {
    const from = column * band.columns + left;
    for (let row = 0; row < rows; row++)
      data[row * columns + column] = band.data[from + row] - data[row * columns + column];
  }
  return known;
}

function subtract({ data }: Matrix, amount: Matrix): void {
  for (let at = 0; at < data.length; at++) data[at] -= amount.data[at];
}
