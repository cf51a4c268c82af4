import { setImmediate } from 'node:timers/promises';
import { type TensorBackend, tf, type Weights } from '@ood/engine/tensors';
import { batchesByLength } from '@ood/runtime/encoder';
import type { Network, Words } from './network.ts';

const TOKENS_PER_BATCH = 384;
const rowsFor = (length: number): number => 8 * Math.ceil(Math.min(64, TOKENS_PER_BATCH / (length + 1)) / 8);

/**
 * A network's output for each sentence. The order in which a product adds its terms depends on its shape, so a batch's
 * shape is set by the sentences' length alone: that keeps a sentence's output free of its batch.
 */
export async function runNetwork<Output>(
  network: Network<Output>,
  weights: Weights,
  sentences: readonly Words[],
  backend: TensorBackend,
): Promise<Output[]> {
  const keys = sentences.map((words) => words.join(' '));
  const distinct = [...new Map(keys.map((key, index) => [key, sentences[index]])).values()];
  const outputs = new Map<string, Output>();
  const tensors = backend.upload(weights);
  try {
    for (const indices of batchesByLength(distinct, rowsFor)) {
      const rows = rowsFor(distinct[indices[0]].length);
      const batch = Array.from({ length: rows }, (_, row) => distinct[indices[row] ?? indices[0]]);
      const results = await backend.run(() => network.run(tensors, batch));
      for (const [row, index] of indices.entries()) outputs.set(distinct[index].join(' '), results[row]);
      await setImmediate();
    }
  } finally {
    tf.dispose(tensors);
  }
  return keys.map((key) => outputs.get(key) as Output);
}
