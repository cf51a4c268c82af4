import { Random } from '@ood/core';
import {
  attention,
  dropout,
  gatherRows,
  gelu,
  HIDDEN,
  layerNorm,
  lstm,
  normalise,
  softmaxLoss,
  type TensorBackend,
  tf,
} from '@ood/engine/tensors';
import { bilstmClassifier, languageModel, likeLengths, type Trainable, trainNetwork } from '@ood/models/networks';
import { topWithBatch } from './random-top.ts';

/** Gives arrays of numbers, which should be the same on every backend. */
export type ParityCase = (backend: TensorBackend) => Promise<ArrayLike<number>[]>;

type Op = (...inputs: tf.Tensor[]) => tf.Tensor;

const draw = (random: Random, size: number): Float32Array => new Float32Array(size).map(() => 2 * random.uniform() - 1);
const indices = (count: number, below: number): Int32Array =>
  Int32Array.from({ length: count }, (_, at) => (at * at + 1) % below);

function randomTensors(shapes: number[][], seed = 0): tf.Tensor[] {
  const random = new Random(seed);
  return shapes.map((shape) => tf.tensor(draw(random, tf.util.sizeFromShape(shape)), shape));
}

const readAll = (tensors: tf.Tensor[]): Promise<ArrayLike<number>[]> =>
  Promise.all(tensors.map((tensor) => tensor.data()));

function values(op: (...inputs: tf.Tensor[]) => tf.Tensor[], ...shapes: number[][]): ParityCase {
  return ({ run }) => run(() => readAll(op(...randomTensors(shapes))));
}

/** An op's value, and the gradients of a random mix of it. Its inputs are intermediate tensors, as in a network. */
function withGradients(op: Op, ...shapes: number[][]): ParityCase {
  return values(
    (...inputs) => {
      const value = op(...inputs);
      const gradients = tf.grads((...args) => op(...args.map((x) => tf.mul(x, 1))))(
        inputs,
        randomTensors([value.shape], 1)[0],
      );
      return [value, ...gradients];
    },
    ...shapes,
  );
}

/** The weights after six steps. They are the same only if the first weights, the batches and the noise are. */
function trained<Item extends { count: number }>(network: Trainable<Item>, items: Item[]): ParityCase {
  const schedule = { epochs: 3, batchSize: Math.ceil(items.length / 2), learningRate: 0.01, seed: 3 };
  return async (backend) => {
    const weights = await trainNetwork(network, items, { ...schedule, backend, sampler: likeLengths(() => 0) });
    // A key's bias does not change attention. Its gradient is rounding noise, which Adam makes steps of.
    return Object.entries(weights).flatMap(([name, weight]) => (name.endsWith('key.bias') ? [] : [weight.values]));
  };
}

function attentionCase(maskShape: number[], rate: number): ParityCase {
  const hidden = new Float32Array(tf.util.sizeFromShape(maskShape)).map((_, at) => (at % 3 === 1 ? HIDDEN : 0));
  const op: Op = (queries, keys, values) =>
    attention({ queries, keys, values, mask: tf.tensor(hidden, maskShape), dropout: { rate, random: new Random(0) } });
  return withGradients(op, [2, 2, 3, 34], [2, 2, 35, 34], [2, 2, 35, 34]);
}

const lstmCase = (time: number): ParityCase =>
  withGradients(
    (table, kernel, bias) => lstm({ table, rows: indices(5 * time, 9), batch: 5, kernel, bias }),
    [9, 4],
    [11, 28],
    [28],
  );

const productCase = (transposeA: boolean, transposeB: boolean): ParityCase =>
  withGradients(
    (a, b) => tf.matMul(a, b, transposeA, transposeB),
    transposeA ? [19, 67] : [67, 19],
    transposeB ? [70, 19] : [19, 70],
  );

const words = [...'abcdefg'];
const sentences = Array.from({ length: 8 }, (_, row) => ({
  words: Array.from(indices(1 + (row % 4), 7), (id) => words[(id + row) % 7]),
  label: row % 2,
  count: 1 + (row % 3),
}));
const vectors = { words, matrix: { rows: 9, columns: 3, data: draw(new Random(0), 27) } };
const language = { counts: words.map((word, id): [string, number] => [word, id + 1]), minCount: 2, hiddenSize: 5 };
const top = await topWithBatch({ hidden: 8, heads: 2 }, [3, 5, 1, 4]);

/** The sizes are not multiples of a tile or a group, and some pass one, so that every edge is met. */
export const PARITY_CASES: Record<string, ParityCase> = {
  'matrix product': productCase(false, false),
  'matrix product, transposed': productCase(true, true),
  'matrix product, batched': withGradients((a, b) => tf.matMul(a, b, false, true), [2, 3, 5], [2, 4, 5]),
  broadcasting: withGradients(
    (x, row, column) => tf.sub(tf.mul(tf.add(x, row), column), tf.div(x, 3)),
    [9, 21],
    [21],
    [9, 1],
  ),
  'functions of elements': values(
    (x, y) => [tf.exp(x), tf.log(tf.exp(y)), tf.tanh(tf.mul(x, 99)), tf.addN([x, y, x])],
    [150],
    [150],
  ),
  relu: withGradients(tf.relu, [150]),
  'sum and maximum': values(
    (x) => [tf.sum(x), tf.sum(x, 0), tf.sum(x, 1, true), tf.max(x, 0), tf.max(x, 1)],
    [11, 150],
  ),
  'moving elements': values(
    (x) => [tf.transpose(x, [2, 0, 1]), tf.slice(x, [1, 2, 0], [2, -1, 3]), ...tf.split(x, [1, 3], 1), tf.fill([3], 7)],
    [3, 4, 5],
  ),
  concat: withGradients((a, b) => tf.concat([a, b], 1), [3, 4], [3, 2]),
  gatherRows: withGradients((table) => gatherRows(table, indices(40, 12)), [13, 5]),
  normalise: withGradients((x) => tf.add(normalise(x, 0), normalise(x, 1)), [4, 6]),
  gelu: withGradients((x) => gelu(tf.mul(x, 6)), [150]),
  dropout: withGradients((x) => dropout(x, 0.3, new Random(0)), [7, 41]),
  layerNorm: withGradients((x, scale, shift) => layerNorm(x, scale, shift, 1e-5), [3, 150], [150], [150]),
  softmaxLoss: withGradients(
    (features, matrix) =>
      softmaxLoss({ features, matrix, targets: Int32Array.of(149, 0, 7), weights: Float32Array.of(1, 2, 0.5) }),
    [3, 6],
    [6, 150],
  ),
  'attention, with padding and dropout': attentionCase([2, 1, 1, 35], 0.2),
  'attention, with a mask for each query': attentionCase([1, 1, 3, 35], 0),
  'lstm, one step': lstmCase(1),
  lstm: lstmCase(4),
  'training the classifier': trained(bilstmClassifier({ vectors, classes: 2, hiddenSize: 5 }), sentences),
  'training the large-margin classifier': trained(
    bilstmClassifier({ vectors, classes: 2, hiddenSize: 5, cosine: { scale: 4, margin: 0.35 } }),
    sentences,
  ),
  'training a background model': trained(
    languageModel({ ...language, noise: { kind: 'uniroot', rate: 0.5 } }),
    sentences,
  ),
  'training the generative classifier': trained(
    languageModel({ ...language, vectors, labels: { prior: [0.5, 0.5], size: 2 } }),
    sentences,
  ),
  "training BERT's last layer": trained(top.network, top.batches[0]),
};
