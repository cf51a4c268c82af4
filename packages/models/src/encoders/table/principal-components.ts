import type { Algebra } from '@ood/engine';
import { argMax, type Matrix, rowsOf, sum, topIndices, zeros } from '@ood/runtime/math';
import { EigenvalueDecomposition } from 'ml-matrix';

/**
 * The rows, centred and projected on the `width` directions in which they vary most. A row counts by its weight.
 * With a `whitening` of 0 each direction keeps its spread, and with 1 all have the same.
 */
export async function principalComponents(
  { rows, columns, data }: Matrix,
  weights: readonly number[],
  { width, whitening }: { width: number; whitening: number },
  algebra: Algebra,
): Promise<Matrix> {
  const total = sum(weights);
  const shareAt = (at: number): number => weights[Math.floor(at / columns)] / total;
  const mean = new Float64Array(columns);
  for (let at = 0; at < data.length; at++) mean[at % columns] += data[at] * shareAt(at);
  const centred = { rows, columns, data: data.map((value, at) => value - mean[at % columns]) };
  const weighted = { rows, columns, data: centred.data.map((value, at) => value * shareAt(at)) };
  const covariance = rowsOf(await algebra.multiply(weighted, centred, { transposeA: true }));
  const { realEigenvalues: variances, eigenvectorMatrix: directions } = new EigenvalueDecomposition(
    covariance.map((row) => [...row]),
    { assumeSymmetric: true },
  );

  const projection = zeros(width, columns);
  for (const [row, index] of topIndices(variances, width).entries()) {
    const direction = directions.getColumn(index);
    // Its opposite would do as well, and the last bits must not choose between them.
    const sign = Math.sign(direction[argMax(direction.map(Math.abs))]);
    const scale = sign / variances[index] ** (whitening / 2);
    projection.data.set(
      direction.map((value) => value * scale),
      row * columns,
    );
  }
  return algebra.multiply(centred, projection, { transposeB: true });
}
