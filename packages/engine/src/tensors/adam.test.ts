import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Adam } from './adam.ts';
import { NATIVE_BACKEND } from './native/raw-ops.ts';
import { backendsUnderTest, gpuUnderTest } from './testing/backends.ts';

const backends = [...(await backendsUnderTest()), ...(await gpuUnderTest())];
const start = () => ({ x: { shape: [3], values: Float32Array.of(1, -2, 1e-8) } });
const loss = ({ x }) => tf.sum(tf.square(x));

describe.each(backends)('on $name', (backend) => {
  it("follows Kingma and Ba's algorithm, with epsilon where PyTorch has it", async () => {
    const adam = new Adam(backend, start(), 0.1);
    for (let step = 0; step < 5; step++) adam.minimise(loss);
    let losses = 0;
    const expected = Array.from(start().x.values, (x) => {
      let [mean, variance] = [0, 0];
      for (let step = 1; step <= 5; step++) {
        losses += x * x;
        mean = 0.9 * mean + 0.1 * 2 * x;
        variance = 0.999 * variance + 0.001 * (2 * x) ** 2;
        x -= (0.1 * mean) / (1 - 0.9 ** step) / (Math.sqrt(variance / (1 - 0.999 ** step)) + 1e-8);
      }
      return expect.closeTo(x, 4);
    });
    expect([await adam.takeLoss(), await adam.takeLoss()]).toEqual([expect.closeTo(losses, 3), 0]);
    expect([...(await adam.weights()).x.values]).toEqual(expected);
    adam.dispose();
  });

  it('leaves the first weights, earlier copies and other optimisers alone', async () => {
    const weights = start();
    const [adam, other] = [new Adam(backend, weights, 0.1), new Adam(backend, weights, 0.1)];
    const copy = await adam.weights();
    adam.minimise(loss);
    expect([weights, copy, await other.weights()]).toEqual([start(), start(), start()]);
    adam.dispose();
    other.dispose();
  });

  it('keeps no tensor from step to step, nor after it is disposed', () => {
    const before = tf.memory().numTensors;
    const adam = new Adam(backend, start(), 0.1);
    adam.minimise(loss);
    const held = tf.memory().numTensors;
    for (let step = 0; step < 3; step++) adam.minimise(loss);
    expect(tf.memory().numTensors).toBe(held);
    adam.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });
});

const native = backends.find(({ name }) => name.startsWith('native'));

it.runIf(native)('leaves the weights with TensorFlow between steps: only scalars go in, and nothing comes out', () => {
  const adam = new Adam(native, { x: { shape: [1000], values: new Float32Array(1000) } }, 0.1);
  const backend = tf.findBackend(NATIVE_BACKEND);
  const { binding } = backend;
  const [written, read] = [[], []];
  backend.binding = Object.create(binding, {
    createTensor: {
      value: (shape, type, values) => written.push(values.length) && binding.createTensor(shape, type, values),
    },
    tensorDataSync: { value: (id) => read.push(id) && binding.tensorDataSync(id) },
  });
  onTestFinished(() => {
    backend.binding = binding;
    adam.dispose();
  });
  adam.minimise(({ x }) => tf.reshape(tf.matMul(tf.reshape(x, [1, -1]), tf.reshape(x, [-1, 1])), []));
  expect(Math.max(...written)).toBeLessThan(3);
  expect(read).toEqual([]);
});
