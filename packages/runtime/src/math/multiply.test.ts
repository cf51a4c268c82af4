import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromRows } from './matrix.ts';
import { plainAlgebra } from './multiply.ts';

it('multiplies matrices of any shape as the definition does', () => {
  const side = fc.integer({ min: 1, max: 11 });
  const fill = (rows, columns, value) =>
    Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => value(i, j)));
  fc.assert(
    fc.property(side, side, side, (rows, size, columns) => {
      const [a, b] = [
        fill(rows, size, (i, j) => (i * 7 + j * 3) % 5),
        fill(size, columns, (i, j) => ((i + j * j) % 7) - 3),
      ];
      const expected = fromRows(
        fill(rows, columns, (i, j) => a[i].reduce((sum, value, k) => sum + value * b[k][j], 0)),
      );
      const turned = fromRows(fill(columns, size, (i, j) => b[j][i]));
      expect(plainAlgebra.multiply(fromRows(a), fromRows(b))).toEqual(expected);
      expect(plainAlgebra.multiply(fromRows(a), turned, { transposeB: true })).toEqual(expected);
    }),
    { seed: 1 },
  );
});
