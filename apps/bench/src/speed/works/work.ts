import { Random } from '@ood/core';
import { median } from '@ood/core/tally';
import { Adam, type TensorBackend } from '@ood/engine/tensors';
import type { Trainable } from '@ood/models/networks';

export interface Timing {
  /** Without loading or preparing. */
  seconds: number;
  /** Of a training step on WebGPU. */
  dispatches?: number;
  /** How long such a step holds the JavaScript thread. */
  threadMs?: number;
}

export type Work = (backend: TensorBackend) => Promise<Timing>;

export async function timed(work: () => Promise<unknown>): Promise<Timing> {
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000 };
}

const [WARM_UP_SECONDS, TIMED_SECONDS] = [1, 3];
/** Training too waits for the device only now and then. */
const STEPS_AT_ONCE = 32;

/** The mean time of a training step. Every batch is used equally often. */
export async function timeSteps<Item>(
  backend: TensorBackend,
  { network, batches }: { network: Trainable<Item>; batches: Item[][] },
): Promise<Timing> {
  const random = new Random(0);
  const adam = new Adam(backend, network.initialise(random), 1e-4);

  /** Gives how long each step held the thread. A slow device gets one step at a time, and a fast one ever more. */
  async function stepFor(seconds: number, unit: readonly Item[][]): Promise<number[]> {
    const held: number[] = [];
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; await adam.takeLoss()) {
      const units = Math.ceil(Math.min(held.length + 1, STEPS_AT_ONCE) / unit.length);
      for (const batch of Array<readonly Item[][]>(units).fill(unit).flat()) {
        const start = performance.now();
        adam.minimise((weights) => network.loss(weights, batch, random));
        held.push(performance.now() - start);
      }
    }
    return held;
  }

  await stepFor(WARM_UP_SECONDS, batches.slice(0, 1));
  const [dispatchesBefore, start] = [backend.counts?.dispatches ?? 0, performance.now()];
  const held = await stepFor(TIMED_SECONDS, batches);
  const seconds = (performance.now() - start) / 1000 / held.length;
  adam.dispose();
  if (!backend.counts) return { seconds };
  return { seconds, dispatches: (backend.counts.dispatches - dispatchesBefore) / held.length, threadMs: median(held) };
}
