import type { Scored } from './scored.ts';
import { type Sweep, sweep } from './sweep.ts';

export interface RocPoint {
  threshold: number;
  /** The share of in-domain rows that score at least the threshold. */
  falsePositiveRate: number;
  /** The share of out-of-domain rows that do. */
  truePositiveRate: number;
}

export interface PrecisionRecallPoint {
  threshold: number;
  precision: number;
  recall: number;
}

/**
 * The ROC curve. It starts at (0, 0), where nothing is rejected, and has a point for each distinct score, highest first.
 *
 * @example
 * rocCurve({ scores: [0.1, 0.9], isOod: [false, true] })[1];
 * // { threshold: 0.9, falsePositiveRate: 0, truePositiveRate: 1 }
 */
export function rocCurve(scored: Scored): RocPoint[] {
  return rocPoints(sweep(scored));
}

/**
 * The precision-recall curve of the out-of-domain class. It starts at recall 0 and precision 1, where nothing is
 * rejected, and has a point for each distinct score, highest first.
 *
 * @example
 * precisionRecallCurve({ scores: [0.1, 0.9], isOod: [false, true] })[2]; // { threshold: 0.1, precision: 0.5, recall: 1 }
 */
export function precisionRecallCurve(scored: Scored): PrecisionRecallPoint[] {
  return precisionRecallPoints(sweep(scored));
}

export function rocPoints({ positives, negatives, cuts }: Sweep): RocPoint[] {
  return cuts.map(({ threshold, truePositives, falsePositives }) => ({
    threshold,
    falsePositiveRate: falsePositives / negatives,
    truePositiveRate: truePositives / positives,
  }));
}

export function precisionRecallPoints({ positives, cuts }: Sweep): PrecisionRecallPoint[] {
  return cuts.map(({ threshold, truePositives, falsePositives }, index) => ({
    threshold,
    precision: index === 0 ? 1 : truePositives / (truePositives + falsePositives),
    recall: truePositives / positives,
  }));
}
