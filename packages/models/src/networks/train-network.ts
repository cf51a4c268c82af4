import { setImmediate } from 'node:timers/promises';
import { OodError, Random } from '@ood/core';
import { Adam, type TensorBackend, tf, type Weights } from '@ood/engine/tensors';
import type { Network, Sentence } from './network.ts';

export interface Schedule {
  epochs: number;
  batchSize: number;
  learningRate: number;
  seed: number;
}

export interface TrainNetworkOptions extends Schedule {
  backend: TensorBackend;
  /** Rates the weights after each epoch; the best are kept. Without it, the last are. */
  merit?: (weights: Weights) => Promise<number>;
  onStep?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

/** The one training loop: Adam over batches of sentences of like length. */
export async function trainNetwork(
  network: Network<unknown>,
  sentences: readonly Sentence[],
  { backend, epochs, batchSize, learningRate, seed, merit, onStep, signal }: TrainNetworkOptions,
): Promise<Weights> {
  const random = new Random(seed);
  const adam = new Adam(backend, network.initialise(random), learningRate);
  const rowsPerBatch = (batchSize * sentences.reduce((sum, { count }) => sum + count, 0)) / sentences.length;
  const steps = epochs * Math.ceil(sentences.length / batchSize);
  let step = 0;
  let best: { merit: number; weights: Weights } | undefined;
  try {
    for (let epoch = 1; epoch <= epochs; epoch++) {
      for (const batch of shuffledBatches(sentences, batchSize, random)) {
        const loss = adam.minimise((weights) => tf.div(network.loss(weights, batch, random), rowsPerBatch));
        if (!Number.isFinite(loss)) {
          throw new OodError(`The loss became ${loss} in epoch ${epoch}. Try a learningRate below ${learningRate}.`);
        }
        onStep?.(++step, steps);
        await setImmediate();
        signal?.throwIfAborted();
      }
      if (!merit) continue;
      const weights = adam.weights();
      const rated = { merit: await merit(weights), weights };
      if (!best || rated.merit > best.merit) best = rated;
    }
    return best?.weights ?? adam.weights();
  } finally {
    adam.dispose();
  }
}

function shuffledBatches(sentences: readonly Sentence[], size: number, random: Random): Sentence[][] {
  const byLength = random.shuffle(sentences).sort((a, b) => a.words.length - b.words.length);
  const count = Math.ceil(byLength.length / size);
  return random.shuffle(Array.from({ length: count }, (_, index) => byLength.slice(index * size, (index + 1) * size)));
}
