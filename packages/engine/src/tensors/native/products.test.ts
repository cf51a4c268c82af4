import { Random } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startBackend } from '../backend.ts';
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

it.runIf(native)('OOD_PRECISION rounds a product to bfloat16, and the backend says so', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('OOD_PRECISION', 'bfloat16');
  const rounding = await startBackend({ backend: 'native' });
  expect(rounding.name).toBe('native-bfloat16');
  // With eight bits of precision, 1.001 is 1.
  const product = rounding.run(() => tf.matMul([[1.001, 2]], [[3, 0.5]], false, true).arraySync());
  expect(product).toEqual([[4]]);

  vi.stubEnv('OOD_PRECISION', 'half');
  await expect(startBackend({ backend: 'native' })).rejects.toThrow('float32, bfloat16');
});
