import { setImmediate } from 'node:timers/promises';
import type { TensorBackend } from '@ood/engine/tensors';
import { Packing } from './packing.ts';

/** Enough rows for a product to run at full speed. */
const TOKENS_PER_BATCH = 1024;

/** Batches of like length, each with up to so many tokens. Padding counts, since attention works on it. */
export function fillBatches<Item>(items: readonly Item[], lengthOf: (item: Item) => number, tokens: number): Item[][] {
  const batches: Item[][] = [];
  for (const item of items.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const last = batches.at(-1);
    if (last && (last.length + 1) * lengthOf(item) <= tokens) last.push(item);
    else batches.push([item]);
  }
  return batches;
}

/** Runs tensor code over items, in batches of like length, and gives its results in the items' order. */
export async function runBatches<Item, Result>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  { backend, signal }: { backend: TensorBackend; signal?: AbortSignal },
  run: (batch: Item[], packing: Packing) => Promise<Result[]>,
): Promise<Result[]> {
  const lengths = items.map(lengthOf);
  const results = new Array<Result>(items.length);
  for (const indices of fillBatches([...items.keys()], (index) => lengths[index], TOKENS_PER_BATCH)) {
    const batch = indices.map((index) => items[index]);
    const packing = new Packing(indices.map((index) => lengths[index]));
    for (const [row, result] of (await backend.run(() => run(batch, packing))).entries())
      results[indices[row]] = result;
    await setImmediate();
    signal?.throwIfAborted();
  }
  return results;
}
