import { centreByClass } from '../math/centre-by-class.ts';
import { copyOf, type Matrix, normaliseRows, sliceRows } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { solve } from '../math/solve.ts';
import { dot } from '../math/vector.ts';

/** Directions in which the classes differ by less than this share of the average are left about as they are. */
const SHRINKAGE = 0.3;

/**
 * I + amount × (C + λI)⁻¹ C, where C is the scatter of the classes' centres. It lengthens the directions that tell the classes
 * apart and keeps the rest, in which an out-of-scope text may still stand out.
 */
export async function stretchTowardsClasses(means: Matrix, amount: number, algebra: Algebra): Promise<Matrix> {
  const { rows: classes, columns: size } = means;
  const centres = normaliseRows(copyOf(means));
  const { residuals: centred } = centreByClass(centres, new Int32Array(classes), 1);
  const scatter = await algebra.multiply(centred, centred, { transposeA: true });
  const ridge = (SHRINKAGE * dot(centred.data, centred.data)) / classes + 1e-6;
  const plusDiagonal = (matrix: Matrix, added: number): Matrix => ({
    ...matrix,
    data: matrix.data.map((value, at) => (at % (size + 1) === 0 ? value + added : value)),
  });
  const regularised = plusDiagonal(scatter, ridge);
  const towards = await solve(async (start, end) => sliceRows(regularised, start, end), scatter, algebra);
  return plusDiagonal({ ...towards, data: towards.data.map((value) => amount * value) }, 1);
}
