import { Random } from '@ood/core';
import { Adam, tf } from '@ood/engine/tensors';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import oracle from '../fixtures/networks.json' with { type: 'json' };
import { backendsUnderTest } from '../testing/backends.ts';
import { likeLengths } from './batches.ts';
import { bilstmClassifier } from './bilstm-classifier.ts';
import { languageModel } from './language-model.ts';
import { runNetwork } from './run-network.ts';
import { trainNetwork } from './train-network.ts';

const backends = await backendsUnderTest();
const { batch, counts, prior } = oracle;
const sentences = batch.map(({ words }) => words);
const vectors = { words: ['a', 'b'], matrix: { rows: 4, columns: 2, data: Float32Array.from(oracle.vectors) } };
const language = { counts, minCount: 2, hiddenSize: 3 };
const NETWORKS = {
  classifier: bilstmClassifier({ vectors, classes: 2, hiddenSize: 3 }),
  cosine: bilstmClassifier({ vectors, classes: 2, hiddenSize: 3, cosine: { scale: 4, margin: 0.35 } }),
  plain: languageModel(language),
  generative: languageModel({ ...language, vectors, labels: { prior, size: 2 } }),
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 4));
const sampler = likeLengths(({ words }) => words.length);
const schedule = { sampler, epochs: 3, batchSize: 2, learningRate: 0.05, seed: 7 };

describe.each(Object.entries(NETWORKS))('the %s network', (name, network) => {
  const expected = oracle.networks[name];
  const weights = mapValues(expected.weights, ({ shape, values }) => ({ shape, values: Float32Array.from(values) }));

  it("starts with the shapes of PyTorch's", () => {
    expect(mapValues(network.initialise(new Random(0)), ({ shape }) => shape)).toEqual(
      mapValues(weights, ({ shape }) => shape),
    );
  });

  it.each(backends)("gives PyTorch's outputs on $name, padded or not", async (backend) => {
    const padded = await backend.run(() => network.run(backend.upload(weights), sentences));
    for (const outputs of [padded, await runNetwork(network, weights, sentences, backend)]) {
      expect(outputs.map((output) => mapValues(output, Array.from))).toEqual(
        expected.outputs.map((output) => mapValues(output, near)),
      );
    }
  });

  it.each(backends)("gives PyTorch's loss and gradients on $name", (backend) =>
    backend.run(async () => {
      const names = Object.keys(weights);
      const loss = (...tensors) =>
        network.loss(Object.fromEntries(names.map((key, i) => [key, tensors[i]])), batch, new Random(0));
      const { value, grads } = tf.valueAndGrads(loss)(Object.values(backend.upload(weights)));
      const [[total], ...gradients] = await Promise.all([value, ...grads].map((tensor) => tensor.data()));
      expect(total).toBeCloseTo(expected.loss, 4);
      expect(gradients.map((gradient) => [...gradient])).toEqual(
        names.map((key) => near(expected.weights[key].gradient)),
      );
    }),
  );

  it('has the sum of their own losses for sentences that begin alike', () =>
    backends[0].run(() => {
      const tensors = backends[0].upload(weights);
      onTestFinished(() => tf.dispose(tensors));
      const alike = ['a b a', 'a b', 'a b b', 'a b z', 'b b a'].map((text, row) => ({
        words: text.split(' '),
        label: Number(row === 2),
        count: row + 1,
      }));
      const lossOf = (rows) => network.loss(tensors, rows, new Random(0)).dataSync()[0];
      expect(lossOf(alike)).toBeCloseTo(
        alike.reduce((sum, row) => sum + lossOf([row]), 0),
        3,
      );
    }));

  it('trains to the same weights again, to nearly the same on each backend, and keeps no tensor', async () => {
    const before = tf.memory().numTensors;
    const train = (backend, seed = 7) => trainNetwork(network, batch, { ...schedule, seed, backend });
    const trained = await train(backends[0]);
    expect(await train(backends[0])).toEqual(trained);
    expect(await train(backends[0], 8)).not.toEqual(trained);
    expect([...(await train(backends.at(-1))).output.values]).toEqual(near(trained.output.values));
    await runNetwork(network, trained, sentences, backends[0]);
    expect(tf.memory().numTensors).toBe(before);
  });
});

describe('training', () => {
  const [backend] = backends;

  it('keeps the epoch of greatest merit', async () => {
    const seen = [];
    const merit = async (weights) => [1, 3, 2][seen.push(weights) - 1];
    expect(await trainNetwork(NETWORKS.plain, batch, { ...schedule, backend, merit })).toBe(seen[1]);
  });

  it('stops when its patience runs out', async () => {
    const merit = vi.fn(async () => 1);
    await trainNetwork(NETWORKS.plain, batch, { ...schedule, epochs: 9, patience: 2, backend, merit });
    expect(merit).toHaveBeenCalledTimes(3);
  });

  it('warms the rate up, and then lets it fall', async () => {
    // Under a constant gradient, a step of Adam is as long as its rate.
    const slope = { initialise: () => ({ x: { shape: [], values: Float32Array.of(0) } }), loss: ({ x }) => tf.neg(x) };
    const places = [];
    const merit = async ({ x }) => places.push(x.values[0]);
    await trainNetwork(slope, [batch[0]], { ...schedule, epochs: 4, learningRate: 1, warmUp: 0.5, backend, merit });
    expect(places).toEqual(near([0.25, 1, 1.75, 2]));
  });

  it('stops with a message when the loss is not a number', async () => {
    const broken = { ...NETWORKS.plain, loss: (...args) => tf.mul(NETWORKS.plain.loss(...args), Number.NaN) };
    await expect(trainNetwork(broken, batch, { ...schedule, backend })).rejects.toThrow(
      'The loss became NaN in epoch 1',
    );
  });

  it('stops when told to', async () => {
    const controller = new AbortController();
    const options = {
      ...schedule,
      backend,
      signal: controller.signal,
      onStep: () => controller.abort(new Error('enough')),
    };
    await expect(trainNetwork(NETWORKS.plain, batch, options)).rejects.toThrow('enough');
  });

  it('of a background model learns the noise, not the sentences', async () => {
    const logProbabilityOfA = async (noise) => {
      const network = languageModel({ ...language, noise });
      const rows = Array(64).fill({ words: ['a'], label: 0, count: 1 });
      const weights = await trainNetwork(network, rows, {
        sampler,
        epochs: 100,
        batchSize: 64,
        learningRate: 0.03,
        seed: 0,
        backend,
      });
      return (await runNetwork(network, weights, [['a']], backend))[0].logProbabilities[0];
    };
    // "a" stays half the time, and is one of the four words that replace it.
    expect(Math.exp(await logProbabilityOfA({ kind: 'uniform', rate: 0.5 }))).toBeCloseTo(0.625, 1);
    expect(Math.exp(await logProbabilityOfA(undefined))).toBeGreaterThan(0.95);
  });
});

it.runIf(backends[0].name.startsWith('native'))(
  'a step on TensorFlow reads nothing back, so it never waits for a GPU',
  () => {
    const store = backends[0].run(tf.backend);
    const { binding } = store;
    const tensorDataSync = vi.fn(binding.tensorDataSync);
    store.binding = Object.create(binding, { tensorDataSync: { value: tensorDataSync } });
    onTestFinished(() => {
      store.binding = binding;
    });
    for (const network of Object.values(NETWORKS)) {
      const adam = new Adam(backends[0], network.initialise(new Random(0)), 0.1);
      adam.minimise((weights) => network.loss(weights, batch, new Random(0)));
      adam.dispose();
    }
    expect(tensorDataSync).not.toHaveBeenCalled();
    backends[0].run(() => tf.neg(1).dataSync());
    expect(tensorDataSync).toHaveBeenCalledOnce();
  },
);
