import type * as tf from '@tensorflow/tfjs-core';
import { emptyTensor, store } from '../tensor-store.ts';

/** Each row's loss, and its gradient with respect to the logits. A group takes a row. */
export function fusedCrossEntropy(logits: tf.Tensor, targets: tf.Tensor): tf.Tensor[] {
  const [rows, classes] = logits.shape;
  const writes = { losses: emptyTensor([rows]), dLogits: emptyTensor(logits.shape) };
  store().dispatch({
    name: 'cross-entropy',
    reads: { logits, targets },
    writes,
    ints: { classes },
    groups: rows,
    code: `
      let row = group * p.classes;
      var greatest = LOWEST;
      for (var c = thread; c < p.classes; c += THREADS) { greatest = max(greatest, logits[row + c]); }
      greatest = groupMax(greatest, thread);
      var total = 0.0;
      for (var c = thread; c < p.classes; c += THREADS) { total += exp(logits[row + c] - greatest); }
      total = groupSum(total, thread);
      for (var c = thread; c < p.classes; c += THREADS) {
        dLogits[row + c] = exp(logits[row + c] - greatest) / total - f32(c == targets[group]);
      }
      if (thread == 0) { losses[group] = log(total) + (greatest - logits[row + targets[group]]); }`,
  });
  return [writes.losses, writes.dLogits];
}
