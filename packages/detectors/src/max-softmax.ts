// score = −log max softmax(logits / temperature)
// Hendrycks and Gimpel 2017, "A Baseline for Detecting Misclassified and Out-of-Distribution Examples"; the temperature
// is from Liang, Li and Srikant 2018. It ranks as 1 − max softmax does, but does not round confident rows into ties.
import { argMax, mapRows } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function maxSoftmax({
  temperature = 1,
  threshold = 1,
}: {
  temperature?: number;
  /** The probability at which the score is 0. */
  threshold?: number;
} = {}): Detector<null> {
  function score(logits: Float32Array): number {
    const best = argMax(logits);
    const addOdds = (sum: number, logit: number, label: number): number =>
      label === best ? sum : sum + Math.exp((logit - logits[best]) / temperature);
    return Math.log1p(logits.reduce(addOdds, 0)) + Math.log(threshold);
  }
  return defineDetector({ reads: 'logits', score: async (_, logits) => ({ scores: mapRows(logits, score) }) });
}
