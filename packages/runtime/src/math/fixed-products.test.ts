import { readFile } from 'node:fs/promises';
import { Random } from '@ood/core/random';
import { afterEach, expect, it, vi } from 'vitest';
import startWabt from 'wabt';
import { toBytes } from './byte-matrix.ts';
import { openProducts } from './fixed-products.ts';
import { fromRows, normaliseRows, rowsOf } from './matrix.ts';
import { plainAlgebra } from './multiply.ts';

afterEach(() => vi.unstubAllGlobals());

it('has the committed bytes of simd.wat', async () => {
  const source = await readFile(new URL('./simd.wat', import.meta.url), 'utf8');
  const bytes = Buffer.from((await startWabt()).parseWat('simd.wat', source).toBinary({}).buffer).toString('base64');
  await expect(
    `// simd.wat as base64. \`npm run refresh\` writes this file.\nexport const SIMD_BYTES: string =\n  '${bytes}';\n`,
  ).toMatchFileSnapshot('./simd-bytes.ts');
});

it.each([
  [1, 1],
  [5, 16],
  [37, 203],
  [3, 1100],
])('multiplies by %i rows of %i as the definition does, with WebAssembly or without', (count, size) => {
  const random = new Random(size);
  const draw = (rows, columns) =>
    normaliseRows(fromRows(Array.from({ length: rows }, () => Array.from({ length: columns }, () => random.normal()))));
  const [rows, matrix, vectors] = [draw(count, size), draw(size, 7), draw(4, size)];
  // The largest sum that there can be, and a text with no direction.
  for (const { data } of [rows, vectors]) data.fill(size ** -0.5, 0, size);
  vectors.data.fill(0, size, 2 * size);
  const near = ({ data }, digits) => [...data].map((value) => expect.closeTo(value, digits));

  const each = (product) => fromRows(rowsOf(vectors).map((vector) => product(vector).slice()));
  // The same vector, with its numbers in the reverse order behind another.
  const picks = Int32Array.from({ length: size }, (_, at) => size - at);
  const picking = (product) => (vector) => product(Float32Array.of(9, ...vector.toReversed()), picks);

  const fast = openProducts(toBytes(rows), [matrix]);
  const inJavaScript = vi.spyOn(plainAlgebra, 'multiply');
  each(fast.ofMatrices[0]);
  expect(inJavaScript).not.toHaveBeenCalled();
  inJavaScript.mockRestore();
  vi.stubGlobal('WebAssembly', undefined);
  const plain = openProducts(toBytes(rows), [matrix]);
  expect(each(fast.ofRows)).toEqual(each(plain.ofRows));
  expect([...each(fast.ofRows).data]).toEqual(near(plainAlgebra.multiply(vectors, rows, { transposeB: true }), 2));
  for (const product of [fast, plain].flatMap(({ ofMatrices: [own] }) => [own, picking(own)]))
    expect([...each(product).data]).toEqual(near(plainAlgebra.multiply(vectors, matrix), 5));
});
