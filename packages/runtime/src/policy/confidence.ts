import { dot } from '../math/vector.ts';

/** A logistic curve: one weight for each number of `confidenceEvidence`. */
export type ConfidenceCurve = number[];

/** A constant, how much the text is in domain, and how far the best intent leads the second. */
export function confidenceEvidence(oodScore: number, ranking: readonly { score: number }[]): number[] {
  return [1, -oodScore, ranking[0].score - ranking[1].score];
}

/** The chance that the best guess is the right answer. */
export function confidenceOf(curve: ConfidenceCurve, evidence: readonly number[]): number {
  return 1 / (1 + Math.exp(-dot(curve, evidence)));
}
