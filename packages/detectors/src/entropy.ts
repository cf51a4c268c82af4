// score = −Σ P(y) log P(y), where P = softmax(logits)
// This is −KL(P ‖ U) as Gangal et al. 2020 print it, plus the constant log(classes).
import { logSoftmax, mapRows } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function entropy(): Detector<null> {
  return defineDetector({
    reads: 'logits',
    score: async (_, logits) => ({
      scores: mapRows(logits, (row) => logSoftmax(row).reduce((sum, logP) => sum - Math.exp(logP) * logP, 0)),
    }),
  });
}
