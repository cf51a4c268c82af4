// score = −max logit
// Hendrycks et al. 2022, "Scaling Out-of-Distribution Detection for Real-World Settings"
import { argMax, mapRows } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function maxLogit(): Detector<null> {
  return defineDetector({
    reads: 'logits',
    score: async (_, logits) => ({ scores: mapRows(logits, (row) => -row[argMax(row)]) }),
  });
}
