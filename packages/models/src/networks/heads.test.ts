import { Random } from '@ood/core';
import { startBackend, tf } from '@ood/engine/tensors';
import { hasWebGpu } from '@ood/testing/swiftshader';
import { describe, expect, it } from 'vitest';
import { headLoss } from './heads.ts';

const backends = ['auto', 'wasm', ...((await hasWebGpu()) ? ['webgpu'] : [])];
const batch = [
  { label: 2, count: 1 },
  { label: 0, count: 3 },
];
const random = new Random(0);
const draw = (rows, columns) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, () => random.normal()));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((value, at) => value * b[at]));
const columnsOf = (matrix) => matrix[0].map((_, column) => matrix.map((row) => row[column]));

/** Each paper's loss of one row, written out. */
const FORMULAS = [
  [
    { kind: 'sigmoid' },
    5,
    (row, columns, label) =>
      sum(
        columns.map((column, each) => {
          const chance = 1 / (1 + Math.exp(-dot([...row, 1], column)));
          return -Math.log(each === label ? chance : 1 - chance);
        }),
      ),
  ],
  [
    { kind: 'cosine', scale: 4, margin: 0.35 },
    4,
    (row, columns, label) => {
      const cosines = columns.map((column) => dot(row, column) / Math.hypot(...row) / Math.hypot(...column));
      const powers = cosines.map((cosine, each) => Math.exp(4 * (cosine - (each === label ? 0.35 : 0))));
      return -Math.log(powers[label] / sum(powers));
    },
  ],
];

describe.each(backends)('on %s', (backend) => {
  it.each(FORMULAS)("%j has its paper's loss, and that loss's gradients", async (head, height, formula) => {
    const inputs = [draw(2, 4), draw(height, 3)];
    const expected = () =>
      sum(batch.map(({ label, count }, row) => count * formula(inputs[0][row], columnsOf(inputs[1]), label)));
    const [[loss], ...gradients] = await (await startBackend({ backend, training: true })).run(() => {
      const { value, grads } = tf.valueAndGrads((features, output) => headLoss(head, features, output, batch))(
        inputs.map((input) => tf.tensor(input)),
      );
      return Promise.all([value, ...grads].map((tensor) => tensor.data()));
    });
    expect(loss).toBeCloseTo(expected(), 3);
    for (const [which, input] of inputs.entries()) {
      const slopes = input.flatMap((row) =>
        row.map((value, at) => {
          const before = expected();
          row[at] += 1e-6;
          const slope = (expected() - before) / 1e-6;
          row[at] = value;
          return expect.closeTo(slope, 3);
        }),
      );
      expect([...gradients[which]]).toEqual(slopes);
    }
  });
});
