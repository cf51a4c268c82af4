import { InputError } from '@ood/core/errors';
import { f1Of } from './ratios.ts';
import { type Scored, splitScores } from './scored.ts';
import { type Cut, sweep } from './sweep.ts';

/**
 * The mean of the in-domain and the out-of-domain F1, when a row is rejected if its score is at least `threshold`.
 *
 * @example
 * macroF1At({ scores: [0.1, 0.9], isOod: [false, true] }, 0.5); // 1
 */
export function macroF1At(scored: Scored, threshold: number): number {
  if (Number.isNaN(threshold)) throw new InputError('The threshold must be a number; got NaN.');
  const { ood, inDomain } = splitScores(scored);
  const rejected = (scores: Float64Array): number => scores.filter((score) => score >= threshold).length;
  const cut = { threshold, truePositives: rejected(ood), falsePositives: rejected(inDomain) };
  return macroF1(cut, ood.length, inDomain.length);
}

/**
 * The threshold with the best `macroF1At`: one of the scores, or Infinity where it is best to reject nothing.
 * Among equals it is the highest. Choose it on validation rows, and carry it over to test rows.
 *
 * @example
 * bestMacroF1Threshold({ scores: [0.1, 0.2, 0.7, 0.9], isOod: [false, false, true, true] }); // 0.7
 */
export function bestMacroF1Threshold(scored: Scored): number {
  const { positives, negatives, cuts } = sweep(scored);
  // No threshold accepts an infinite score, so rejecting nothing is then not a choice.
  const reachable = cuts[1].threshold === Infinity ? cuts.slice(1) : cuts;
  return reachable.reduce((best, cut) =>
    macroF1(cut, positives, negatives) > macroF1(best, positives, negatives) ? cut : best,
  ).threshold;
}

function macroF1({ truePositives, falsePositives }: Cut, positives: number, negatives: number): number {
  const rejected = truePositives + falsePositives;
  const accepted = positives + negatives - rejected;
  return (f1Of(truePositives, rejected, positives) + f1Of(negatives - falsePositives, accepted, negatives)) / 2;
}
