import { Random } from '@ood/core';
import { fromRows, inverseCholesky, rowOf, sliceRows, solve } from '@ood/runtime/math';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startAlgebra } from './algebra.ts';

const build = (rows, columns, cell) => ({
  rows,
  columns,
  data: Float32Array.from({ length: rows * columns }, (_, at) => cell(Math.floor(at / columns), at % columns)),
});
const at = (matrix, row, column) => matrix.data[row * matrix.columns + column];
const transpose = (matrix) => build(matrix.columns, matrix.rows, (row, column) => at(matrix, column, row));
const times = (a, b) =>
  build(a.rows, b.columns, (row, column) => rowOf(a, row).reduce((sum, x, k) => sum + x * at(b, k, column), 0));
const randomMatrix = (rows, columns, random) => build(rows, columns, () => random.uniform() - 0.5);

function positiveDefinite(size, random) {
  const root = randomMatrix(size, size, random);
  const product = times(root, transpose(root));
  return build(size, size, (row, column) => at(product, row, column) + (row === column ? 0.5 : 0));
}

function expectClose(actual, expected) {
  expect([actual.rows, actual.columns]).toEqual([expected.rows, expected.columns]);
  expect(actual.data.every((value, i) => Math.abs(value - expected.data[i]) < 1e-4)).toBe(true);
}

describe.each(['native', 'wasm'])('on %s', async (backend) => {
  const algebra = await startAlgebra({ backend });
  const size = fc.integer({ min: 0, max: 9 });

  it('multiplies, with either side transposed, and from a slice', () =>
    fc.assert(
      fc.asyncProperty(size, size, size, fc.boolean(), fc.boolean(), async (m, k, n, transposeA, transposeB) => {
        const random = new Random(m + k + n);
        const [a, b] = [sliceRows(randomMatrix(m + 1, k, random), 1, m + 1), randomMatrix(k, n, random)];
        const product = await algebra.multiply(transposeA ? transpose(a) : a, transposeB ? transpose(b) : b, {
          transposeA,
          transposeB,
        });
        expectClose(product, times(a, b));
      }),
      { seed: 1, numRuns: 60 },
    ));

  it.each([1, 48, 101])('inverts the Cholesky factor of a matrix of size %i', async (rows) => {
    const matrix = positiveDefinite(rows, new Random(rows));
    const inverse = await inverseCholesky(matrix, algebra);
    expectClose(
      times(times(transpose(inverse), inverse), matrix),
      build(rows, rows, (row, column) => +(row === column)),
    );
  });

  it.each([
    [5, 8],
    [16, 8],
    [45, 7],
  ])('solves %i equations in bands of %i, from the lower triangle alone', async (rows, band) => {
    const random = new Random(rows);
    const [matrix, targets] = [positiveDefinite(rows, random), randomMatrix(rows, 3, random)];
    const bands = async (start, end) => build(end - start, end, (row, column) => at(matrix, start + row, column));
    expectClose(times(matrix, await solve(bands, targets, algebra, band)), targets);
  });

  it('refuses a matrix that is not positive definite', async () => {
    await expect(
      inverseCholesky(
        fromRows([
          [1, 2],
          [2, 1],
        ]),
        algebra,
      ),
    ).rejects.toThrow('not positive definite');
  });
});
