import { setImmediate } from 'node:timers/promises';
import type { TensorBackend } from '@ood/engine/tensors';
import { Packing } from './packing.ts';

/** Enough rows for a product to run at full speed. */
const TOKENS_PER_BATCH = 1024;

/** Runs tensor code over items, in batches of like length, and gives its results in the items' order. */
export async function runBatches<Item, Result>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  { backend, signal }: { backend: TensorBackend; signal?: AbortSignal },
  run: (batch: Item[], packing: Packing) => Promise<Result[]>,
): Promise<Result[]> {
  const lengths = items.map(lengthOf);
  const order = [...items.keys()].sort((a, b) => lengths[a] - lengths[b]);
  const results = new Array<Result>(items.length);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    // The count is of padded tokens, since attention works on those.
    while (end < order.length && (end + 1 - start) * lengths[order[end]] <= TOKENS_PER_BATCH) end++;
    const indices = order.slice(start, end);
    const [batch, packing] = [
      indices.map((index) => items[index]),
      new Packing(indices.map((index) => lengths[index])),
    ];
    for (const [row, result] of (await backend.run(() => run(batch, packing))).entries())
      results[indices[row]] = result;
    await setImmediate();
    signal?.throwIfAborted();
  }
  return results;
}
