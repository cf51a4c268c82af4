import { fitLogistic } from '../math/logistic.ts';
import { deviation, dot, mean } from '../math/vector.ts';
import { type ConfidenceCurve, confidenceEvidence } from './confidence.ts';
import { isRightIfAccepted, type Judged } from './evidence.ts';

/** On standardised evidence. It keeps a handful of rows from giving a steep curve. */
const PENALTY = 0.3;

/**
 * Logistic regression of "the best guess is right". The targets are Platt's (1999), a little inside 0 and 1, so that rows
 * which are all right do not give certainty. Null where there is nothing to fit.
 */
export function fitConfidence(rows: readonly (Judged & { weight: number })[]): ConfidenceCurve | null {
  if (!rows[0]?.classScores) return null;
  const meanWeight = mean(rows.map(({ weight }) => weight));
  const right = rows.filter(isRightIfAccepted).length;
  const evidence = rows.map(({ oodScore, classScores = [] }) => confidenceEvidence(oodScore, classScores));
  const columns = evidence[0].map((_, i) => evidence.map((row) => row[i]));
  const means = columns.map((column, i) => (i === 0 ? 0 : mean(column)));
  const scales = columns.map((column) => deviation(column) || 1);

  const { coefficients } = fitLogistic(
    rows.map((row, at) => ({
      input: evidence[at].map((x, i) => (x - means[i]) / scales[i]),
      target: isRightIfAccepted(row) ? (right + 1) / (right + 2) : 1 / (rows.length - right + 2),
      weight: row.weight / meanWeight,
    })),
    { precisions: means.map((_, i) => (i === 0 ? 0 : PENALTY)) },
  );
  const slopes = coefficients.map((value, i) => value / scales[i]);
  return slopes.with(0, slopes[0] - dot(slopes, means));
}
