// score = −log Σ exp(logit)
// Liu et al. 2020, "Energy-based Out-of-distribution Detection"
import { logSumExp, mapRows } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function energy(): Detector<null> {
  return defineDetector({
    reads: 'logits',
    score: async (_, logits) => ({ scores: mapRows(logits, (row) => -logSumExp(row)) }),
  });
}
