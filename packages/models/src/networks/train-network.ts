import { setImmediate } from 'node:timers/promises';
import { Random } from '@ood/core';
import { OodError } from '@ood/core/errors';
import { Adam, type TensorBackend, tf, type Weights } from '@ood/engine/tensors';
import type { Sampler } from './batches.ts';
import type { Trainable } from './network.ts';

export interface Schedule {
  epochs: number;
  batchSize: number;
  learningRate: number;
  /** The share of the steps over which the rate climbs from 0; it then falls back to 0. Without it the rate is constant. */
  warmUp?: number;
  /** Training stops after this many epochs with no better merit. */
  patience?: number;
  seed: number;
}

export interface TrainNetworkOptions<Item> extends Schedule {
  backend: TensorBackend;
  sampler: Sampler<Item>;
  /** Rates the weights after each epoch; the best are kept. Without it, the last are. */
  merit?: (weights: Weights) => Promise<number>;
  onStep?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

/** Looking at the loss waits for the GPU. It also keeps JavaScript from running far ahead of it. */
const STEPS_A_CHECK = 32;

/** The one training loop. */
export async function trainNetwork<Item extends { count: number }>(
  network: Trainable<Item>,
  items: readonly Item[],
  options: TrainNetworkOptions<Item>,
): Promise<Weights> {
  const { backend, sampler, epochs, batchSize, learningRate, patience = epochs, merit, onStep, signal } = options;
  const random = new Random(options.seed);
  const adam = new Adam(backend, network.initialise(random), learningRate);
  const rowsPerBatch = (batchSize * items.reduce((sum, { count }) => sum + count, 0)) / items.length;
  let step = 0;
  let best: { merit: number; weights: Weights; epoch: number } | undefined;
  try {
    for (let epoch = 1; epoch <= epochs; epoch++) {
      const batches = sampler(items, batchSize, random);
      const steps = epochs * batches.length;
      for (const batch of batches) {
        adam.rate = learningRate * shareOfRate((step + 0.5) / steps, options);
        adam.minimise((weights) => tf.div(network.loss(weights, batch, random), rowsPerBatch));
        step++;
        const loss = step % STEPS_A_CHECK === 0 || batch === batches.at(-1) ? await adam.takeLoss() : 0;
        if (!Number.isFinite(loss)) {
          throw new OodError(`The loss became ${loss} in epoch ${epoch}. Try a learningRate below ${learningRate}.`);
        }
        onStep?.(step, steps);
        await setImmediate();
        signal?.throwIfAborted();
      }
      if (!merit) continue;
      const weights = await adam.weights();
      const rated = { merit: await merit(weights), weights, epoch };
      if (!best || rated.merit > best.merit) best = rated;
      else if (epoch - best.epoch >= patience) break;
    }
    return best?.weights ?? (await adam.weights());
  } finally {
    adam.dispose();
  }
}

function shareOfRate(progress: number, { warmUp }: Schedule): number {
  if (warmUp === undefined) return 1;
  return progress < warmUp ? progress / warmUp : (1 - progress) / (1 - warmUp);
}
