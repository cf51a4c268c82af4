import { precisionRecallPoints, rocPoints } from './curves.ts';
import { f1Of } from './ratios.ts';
import type { Scored } from './scored.ts';
import { mirror, sweep } from './sweep.ts';

export interface DetectionMetrics {
  /** The area under the ROC curve. A tie between the classes counts as half. */
  auroc: number;
  /** The false positive rate at the first threshold that catches 95% of out-of-domain rows, with no interpolation. */
  fpr95: number;
  /** The area under the out-of-domain precision-recall curve, by trapezoids: not average precision. */
  auprOod: number;
  /** The same, with in-domain rows as the positive class. */
  auprId: number;
  /** The out-of-domain class's F1 at the threshold that is best for these very rows. */
  f1Best: number;
}

/**
 * How well scores separate out-of-domain rows from the rest, as Gangal et al.'s code measures it. All are from 0 to 1.
 *
 * @example
 * detectionMetrics({ scores: [0.1, 0.4, 0.35, 0.8], isOod: [false, false, true, true] }).auroc; // 0.75
 */
export function detectionMetrics(scored: Scored): DetectionMetrics {
  const swept = sweep(scored);
  const roc = rocPoints(swept);
  let f1Best = 0;
  for (const { truePositives, falsePositives } of swept.cuts) {
    f1Best = Math.max(f1Best, f1Of(truePositives, truePositives + falsePositives, swept.positives));
  }
  return {
    auroc: area(roc, 'falsePositiveRate', 'truePositiveRate'),
    fpr95: roc[roc.findIndex((point) => point.truePositiveRate >= 0.95)].falsePositiveRate,
    auprOod: area(precisionRecallPoints(swept), 'recall', 'precision'),
    auprId: area(precisionRecallPoints(mirror(swept)), 'recall', 'precision'),
    f1Best,
  };
}

function area<Key extends string>(points: Record<NoInfer<Key>, number>[], x: Key, y: Key): number {
  let sum = 0;
  for (let i = 1; i < points.length; i++) {
    sum += ((points[i][x] - points[i - 1][x]) * (points[i][y] + points[i - 1][y])) / 2;
  }
  // Rounding can carry a perfect curve just past 1.
  return Math.min(sum, 1);
}
