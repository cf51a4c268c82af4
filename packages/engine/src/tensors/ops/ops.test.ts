import { Random } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';
import { attention, HIDDEN } from './attention.ts';
import { dropout } from './dropout.ts';
import { gatherRows } from './gather-rows.ts';
import { gelu } from './gelu.ts';
import { layerNorm } from './layer-norm.ts';
import { lstm, plainLstm } from './lstm.ts';
import { softmaxLoss } from './softmax-loss.ts';

const backends = await backendsUnderTest();

function randomTensors(seed, ...shapes) {
  const random = new Random(seed);
  return shapes.map((shape) =>
    tf.tensor(
      Array.from({ length: tf.util.sizeFromShape(shape) }, () => random.uniform() - 0.5),
      shape,
    ),
  );
}

function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  expect(Math.max(...Array.from(actual, (value, i) => Math.abs(value - expected[i])))).toBeLessThan(tolerance);
}

/** Compares every partial derivative of a random mix of the op's outputs with a central difference. */
function expectRightGradients(op, inputs) {
  const [mix] = randomTensors(99, op(...inputs).shape);
  // As in a network, the op gets intermediate tensors, which are freed before the backward pass unless it saves them.
  const scalar = (...args) => tf.sum(tf.mul(op(...args.map((x) => tf.mul(x, 1))), mix));
  const step = 0.01;
  tf.grads(scalar)(inputs).forEach((gradient, which) => {
    const values = inputs[which].dataSync();
    const moved = (index, by) => {
      const changed = tf.tensor(
        values.map((value, i) => (i === index ? value + by : value)),
        inputs[which].shape,
      );
      return scalar(...inputs.with(which, changed)).dataSync()[0];
    };
    const differences = Array.from(values, (_, i) => (moved(i, step) - moved(i, -step)) / (2 * step));
    expect(Math.max(...differences.map(Math.abs))).toBeGreaterThan(0.005);
    expectClose(gradient.dataSync(), differences, 1e-4);
  });
}

describe.each(backends)('on $name', (backend) => {
  it.each([1, 4])('lstm has the right gradients over %i steps', (time) =>
    backend.run(() => {
      const rows = Int32Array.of(2, 0, 2, 2, 1, 0, 4, 1).slice(0, 2 * time);
      const layer = (table, kernel, bias) => lstm({ table, rows, batch: 2, kernel, bias });
      expectRightGradients(layer, randomTensors(1, [5, 3], [5, 8], [8]));
    }),
  );

  it('lstm equals its plain form, in values and gradients', () =>
    backend.run(() => {
      const inputs = randomTensors(2, [11, 7], [13, 24], [24]);
      const rows = Int32Array.from({ length: 45 }, (_, at) => (at * at) % 11);
      const [fast, plain] = [lstm, plainLstm].map((form) => {
        const layer = (table, kernel, bias) => form({ table, rows, batch: 5, kernel, bias });
        return [layer(...inputs), ...tf.grads((...args) => tf.sum(tf.square(layer(...args))))(inputs)];
      });
      for (const [i, tensor] of fast.entries()) expectClose(tensor.dataSync(), plain[i].dataSync(), 1e-5);
    }));

  it('lstm follows the textbook equations, in the stated gate order', () =>
    backend.run(() => {
      const [fromInput, fromHidden, bias] = [
        [0.5, -0.3, 0.8, 0.1],
        [0.2, 0.7, -0.6, 0.4],
        [0.1, 0.2, 0.3, -0.4],
      ];
      const sigmoid = (x) => 1 / (1 + Math.exp(-x));
      let [hidden, cell] = [0, 0];
      const expected = [1, -2, 3].map((x) => {
        const [i, g, f, o] = bias.map((b, gate) => b + fromInput[gate] * x + fromHidden[gate] * hidden);
        cell = sigmoid(f) * cell + sigmoid(i) * Math.tanh(g);
        hidden = sigmoid(o) * Math.tanh(cell);
        return hidden;
      });
      const states = lstm({
        table: tf.tensor([[1], [-2], [3]]),
        rows: Int32Array.of(0, 1, 2),
        batch: 1,
        kernel: tf.tensor([fromInput, fromHidden]),
        bias: tf.tensor(bias),
      });
      expectClose(states.dataSync(), expected, 1e-6);
    }));

  it('softmaxLoss has the right gradients', () =>
    backend.run(() => {
      const [features, matrix, offsets] = randomTensors(3, [3, 4], [4, 5], [3, 5]);
      const rest = { offsets, targets: Int32Array.of(4, 0, 0), weights: Float32Array.of(1, 0.5, 0.25) };
      expectRightGradients((f, m) => softmaxLoss({ features: f, matrix: m, ...rest }), [features, matrix]);
    }));

  it('softmaxLoss of targets that share rows is that of the rows repeated, in value and gradients', () =>
    backend.run(() => {
      const inputs = randomTensors(5, [3, 4], [4, 5]);
      const rows = Int32Array.of(0, 2, 0, 0, 1);
      const rest = { targets: Int32Array.of(4, 0, 1, 4, 3), weights: Float32Array.of(1, 0.5, 2, 3, 0) };
      const [shared, repeated] = [
        (features, matrix) => softmaxLoss({ features, matrix, rows, ...rest }),
        (features, matrix) => softmaxLoss({ features: gatherRows(features, rows), matrix, ...rest }),
      ].map((loss) => [loss(...inputs), ...tf.grads(loss)(inputs)]);
      for (const [i, tensor] of shared.entries()) expectClose(tensor.dataSync(), repeated[i].dataSync(), 1e-5);
    }));

  it('softmaxLoss is the weighted cross-entropy, for huge logits too', () =>
    backend.run(() => {
      const loss = softmaxLoss({
        features: tf.tensor([
          [0, Math.log(3)],
          [500, 0],
        ]),
        matrix: tf.eye(2),
        targets: Int32Array.of(0, 1),
        weights: Float32Array.of(2, 0.01),
      });
      expect(loss.dataSync()[0]).toBeCloseTo(2 * Math.log(4) + 5, 5);
    }));

  it('gelu and layerNorm have the right gradients', () =>
    backend.run(() => {
      expectRightGradients((x) => gelu(x), [tf.tensor([-3, -1, -0.2, 0, 0.7, 2])]);
      const [x, ...rest] = randomTensors(6, [3, 4], [4], [4]);
      expectRightGradients((...args) => layerNorm(...args, 1e-5), [tf.mul(x, 4), ...rest]);
    }));

  it('attention has the right gradients, and ignores hidden keys', () =>
    backend.run(() => {
      const mask = tf.tensor([0, 0, HIDDEN], [1, 1, 1, 3]);
      const attend = (queries, keys, values) => attention({ queries, keys, values, mask });
      const [queries, keys, values] = randomTensors(7, [1, 2, 2, 2], [1, 2, 3, 2], [1, 2, 3, 2]).map((x) =>
        tf.mul(x, 2),
      );
      expectRightGradients(attend, [queries, keys, values]);
      const changed = tf.add(values, tf.tensor([0, 0, 50], [3, 1]));
      expectClose(attend(queries, keys, changed).dataSync(), attend(queries, keys, values).dataSync(), 1e-6);
    }));

  it('dropout keeps the mean, masks the gradient alike, and draws the same on every backend', () => {
    const drop = (x) => dropout(x, 0.2, new Random(3));
    const maskOn = ({ run }) =>
      run(() =>
        drop(tf.ones([101, 99]))
          .dataSync()
          .slice(),
      );
    const mask = maskOn(backend);
    expect(new Set(mask)).toEqual(new Set([0, 1.25]));
    expect(mask.reduce((sum, value) => sum + value) / mask.length).toBeCloseTo(1, 1.5);
    expect(
      backend.run(() =>
        tf
          .grad((x) => tf.sum(drop(x)))(tf.ones([101, 99]))
          .dataSync()
          .slice(),
      ),
    ).toEqual(mask);
    expect(maskOn(backends[0])).toEqual(mask);
  });

  it('gatherRows has the right gradients, with repeated and unused rows', () =>
    backend.run(() =>
      expectRightGradients((table) => gatherRows(table, Int32Array.of(2, 0, 2)), randomTensors(4, [4, 3])),
    ));
});
