// score = P(the last class) − the greatest P of the others, so the last class wins from 0 up
// Shu et al. 2021 (ODIST, Eq. 3), where the last class was trained on shifted sentences.
import { argMax, mapRows, softmax } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function addedClass(): Detector<null> {
  return defineDetector({
    reads: 'logits',
    score: async (_, logits) => ({
      scores: mapRows(logits, (row) => {
        const shares = softmax(row);
        return shares[row.length - 1] - shares[argMax(row.subarray(0, -1))];
      }),
    }),
  });
}
