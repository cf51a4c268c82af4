import { Random } from '@ood/core/random';
import { expect, it } from 'vitest';
import { fromRows, pickRows, rowOf, sliceRows, transpose } from './matrix.ts';
import { plainAlgebra } from './multiply.ts';
import { solveWithFolds } from './solve.ts';

it.each([
  [9, []],
  [9, [[0, 4], [8]]],
  [400, [[390, 399], [], [395]]],
])('solves %i equations, and then without each of the folds %j', async (size, folds) => {
  const random = new Random(size);
  const draw = (columns) =>
    fromRows(Array.from({ length: size }, () => Array.from({ length: columns }, () => random.normal() / 4)));
  const [root, targets] = [draw(6), draw(2)];
  const matrix = plainAlgebra.multiply(root, root, { transposeB: true });
  for (let row = 0; row < size; row++) rowOf(matrix, row)[row] += 1;
  const solutions = await solveWithFolds(
    async (start, end) => sliceRows(matrix, start, end),
    targets,
    folds,
    plainAlgebra,
  );
  expect(solutions).toHaveLength(folds.length + 1);
  for (const [at, fold] of [[], ...folds].entries()) {
    const kept = [...Array(size).keys()].filter((row) => !fold.includes(row));
    const product = plainAlgebra.multiply(transpose(pickRows(matrix, kept)), solutions[at], { transposeA: true });
    expect([...product.data]).toEqual([...pickRows(targets, kept).data].map((value) => expect.closeTo(value, 3)));
    expect(pickRows(solutions[at], fold).data.every((value) => value === 0)).toBe(true);
  }
});
