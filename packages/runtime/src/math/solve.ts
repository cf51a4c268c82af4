import { inverseCholesky } from './inverse-cholesky.ts';
import { type Matrix, sliceRows, zeros } from './matrix.ts';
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

/**
 * Solves A · X = targets for a symmetric positive definite A, by a blocked Cholesky factorisation. A is asked for one
 * band at a time and only below its diagonal, so it is never held whole, and half of it is never computed.
 *
 * @example
 * const a = fromRows([[4, 0], [0, 2]]);
 * await solve(async (start, end) => sliceRows(a, start, end), fromRows([[2], [2]]), algebra); // [[0.5], [1]]
 */
export async function solve(bands: Bands, targets: Matrix, algebra: Algebra, bandRows: number = BAND): Promise<Matrix> {
  const transposeA = { transposeA: true };
  const panels: Panel[] = [];
  for (let start = 0; start < targets.rows; start += bandRows) {
    const end = Math.min(start + bandRows, targets.rows);
    const band = await bands(start, end);
    const above = zeros(start, end - start);
    for (const earlier of panels) {
      const known = await algebra.multiply(earlier.above, sliceRows(above, 0, earlier.start), transposeA);
      const tile = await algebra.multiply(earlier.inverse, remainder(band, earlier.start, known));
      above.data.set(tile.data, earlier.start * above.columns);
    }
    const diagonal = remainder(band, start, await algebra.multiply(above, above, transposeA));
    panels.push({ start, end, above, inverse: await inverseCholesky(diagonal, algebra) });
  }

  const solution = { ...targets, data: targets.data.slice() };
  for (const { start, end, above, inverse } of panels) {
    const own = sliceRows(solution, start, end);
    subtract(own, await algebra.multiply(above, sliceRows(solution, 0, start), transposeA));
    own.data.set((await algebra.multiply(inverse, own)).data);
  }
  for (const { start, end, above, inverse } of panels.reverse()) {
    const own = sliceRows(solution, start, end);
    own.data.set((await algebra.multiply(inverse, own, transposeA)).data);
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
