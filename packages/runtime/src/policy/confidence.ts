import { dot, sigmoid, topIndices } from '../math/vector.ts';

/** A logistic curve: one weight for each number of `confidenceEvidence`. */
export type ConfidenceCurve = number[];

/** A constant, how much the text is in domain, and how far the best intent leads the second. */
export function confidenceEvidence(oodScore: number, classScores: ArrayLike<number>): number[] {
  const [best, second] = topIndices(classScores, 2);
  return [1, -oodScore, classScores[best] - classScores[second]];
}

/** The chance that the best guess is the right answer. */
export function confidenceOf(curve: ConfidenceCurve, evidence: readonly number[]): number {
  return sigmoid(dot(curve, evidence));
}
