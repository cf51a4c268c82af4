// score = min over classes of (x − mean)ᵀ Σ⁻¹ (x − mean) / features, where the classes share Σ
// Lee et al. 2018, "A Simple Unified Framework for Detecting Out-of-Distribution Samples and Adversarial Attacks".
// Σ is shrunk towards a multiple of the identity by Ledoit and Wolf's rule, so a few rows a class are enough.
import { InputError } from '@ood/core/errors';
import {
  argMax,
  centreByClass,
  dot,
  inverseCholesky,
  type Matrix,
  mapRows,
  rowOf,
  sum,
  zeros,
} from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';
import { DISTANCES } from './distances.ts';

export interface FittedMahalanobis {
  /** Makes Σ the identity. */
  whitening: Matrix;
  /** The classes' means, whitened. */
  means: Matrix;
}

/** Two rows a class can give a shrinkage of 0 and a singular Σ. */
const LEAST_SHRINKAGE = 1e-3;

export function mahalanobis(): Detector<FittedMahalanobis> {
  return defineDetector({
    reads: 'features',
    async fit({ features, labels, classSizes }, start) {
      const algebra = await start();
      const { means, residuals } = centreByClass(features, labels, classSizes.length);
      const scatter = await algebra.multiply(residuals, residuals, { transposeA: true });
      const whitening = await inverseCholesky(shrunkCovariance(scatter, residuals), algebra);
      return { whitening, means: await algebra.multiply(means, whitening, { transposeB: true }) };
    },
    async score({ whitening, means }, rows, start) {
      if (rows.columns !== means.columns) {
        throw new InputError(`Expected ${means.columns} features a row, as in training; got ${rows.columns}.`);
      }
      const whitened = await (await start()).multiply(rows, whitening, { transposeB: true });
      const classScores = zeros(rows.rows, means.rows);
      const scores = mapRows(whitened, (row, index) => {
        const closeness = mapRows(means, (mean) => -(DISTANCES.euclidean(row, mean) ** 2) / row.length);
        rowOf(classScores, index).set(closeness);
        return -closeness[argMax(closeness)];
      });
      return { scores, classScores };
    },
  });
}

function shrunkCovariance(scatter: Matrix, residuals: Matrix): Matrix {
  const { rows: count, columns: size } = residuals;
  const covariance = scatter.data.map((value) => value / count);
  const squares = mapRows(residuals, (row) => dot(row, row));
  const variance = sum(squares) / count / size;
  const offTarget = dot(covariance, covariance) - size * variance ** 2;
  const noise = (dot(squares, squares) / count - dot(covariance, covariance)) / count;
  const shrinkage = offTarget > 0 ? Math.min(1, Math.max(LEAST_SHRINKAGE, noise / offTarget)) : 1;
  // With one row a class there is no spread to measure, and the distance is Euclidean.
  const onDiagonal = shrinkage * (variance || 1);
  const data = covariance.map((value, at) => (1 - shrinkage) * value + (at % (size + 1) === 0 ? onDiagonal : 0));
  return { rows: size, columns: size, data };
}
