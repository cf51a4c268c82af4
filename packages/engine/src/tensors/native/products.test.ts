import { Random } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';
import { expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';

const native = (await backendsUnderTest()).find(({ name }) => name === 'native');
const [ROWS, TERMS, COLUMNS] = [190, 210, 230];

it.runIf(native).each([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])('a product is exact, with transposes %s and %s', (transposeA, transposeB) => {
  const random = new Random(1);
  // Whole numbers sum exactly in any order.
  const draw = (rows, columns) =>
    Array.from({ length: rows }, () => Array.from({ length: columns }, () => Math.floor(9 * random.uniform())));
  const [a, b] = [draw(ROWS, TERMS), draw(TERMS, COLUMNS)];
  const expected = a.map((row) => b[0].map((_, column) => row.reduce((sum, x, term) => sum + x * b[term][column], 0)));
  native.run(() => {
    const left = transposeA ? tf.transpose(a) : tf.tensor(a);
    const right = transposeB ? tf.transpose(b) : tf.tensor(b);
    const before = tf.memory().numTensors;
    expect(tf.matMul(left, right, transposeA, transposeB).arraySync()).toEqual(expected);
    expect(tf.memory().numTensors).toBe(before + 1);
  });
});
