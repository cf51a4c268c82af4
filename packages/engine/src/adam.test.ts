import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, it } from 'vitest';
import { Adam } from './adam.ts';
import { backendsUnderTest } from './testing/backends.ts';

const backends = await backendsUnderTest();
const start = () => ({ x: { shape: [3], values: Float32Array.of(1, -2, 1e-8) } });
const loss = ({ x }) => tf.sum(tf.square(x));

describe.each(backends)('on $name', (backend) => {
  it("follows Kingma and Ba's algorithm, with epsilon where PyTorch has it", () => {
    const adam = new Adam(backend, start(), 0.1);
    const losses = Array.from({ length: 5 }, () => adam.minimise(loss));
    const expected = Array.from(start().x.values, (x) => {
      let [mean, variance] = [0, 0];
      for (let step = 1; step <= 5; step++) {
        mean = 0.9 * mean + 0.1 * 2 * x;
        variance = 0.999 * variance + 0.001 * (2 * x) ** 2;
        x -= (0.1 * mean) / (1 - 0.9 ** step) / (Math.sqrt(variance / (1 - 0.999 ** step)) + 1e-8);
      }
      return expect.closeTo(x, 4);
    });
    expect(losses[0]).toBe(5);
    expect([...adam.weights().x.values]).toEqual(expected);
    adam.dispose();
  });

  it('leaves the first weights, earlier copies and other optimisers alone', () => {
    const weights = start();
    const [adam, other] = [new Adam(backend, weights, 0.1), new Adam(backend, weights, 0.1)];
    const copy = adam.weights();
    adam.minimise(loss);
    expect([weights, copy, other.weights()]).toEqual([start(), start(), start()]);
    adam.dispose();
    other.dispose();
  });

  it('keeps no tensor from step to step, nor after it is disposed', () => {
    const before = tf.memory().numTensors;
    const adam = new Adam(backend, start(), 0.1);
    const held = tf.memory().numTensors;
    for (let step = 0; step < 3; step++) adam.minimise(loss);
    expect(tf.memory().numTensors).toBe(held);
    adam.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });
});
