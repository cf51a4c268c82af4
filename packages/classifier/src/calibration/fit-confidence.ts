import type { Prediction } from '@ood/runtime';
import { type ConfidenceCurve, confidenceEvidence, confidenceOf } from '@ood/runtime/internal';
import { dot, sum } from '@ood/runtime/math';

/** A prediction with a ranking of two or more, beside the right intent, which is null for a text that is out of scope. */
export interface Judged extends Pick<Prediction, 'oodScore' | 'ranking' | 'bestGuess'> {
  truth: string | null;
  /** How many texts of the traffic it stands for. Default 1. */
  weight?: number;
}

/** On standardised evidence. It keeps a handful of rows from giving a steep curve. */
const PENALTY = 0.3;
const STEPS = 50;

/**
 * Logistic regression of "the best guess is right", by Newton's method. The targets are Platt's (1999), a little inside 0
 * and 1, so that rows which are all right do not give certainty. Undefined where there is nothing to fit.
 */
export function fitConfidence(judged: readonly Judged[]): ConfidenceCurve | undefined {
  const rows = judged.filter(({ ranking }) => ranking.length > 1);
  if (rows.length === 0) return undefined;
  const given = rows.map(({ weight = 1 }) => weight);
  const weights = given.map((weight) => (weight * rows.length) / sum(given));
  const isRight = rows.map(({ bestGuess, truth }) => bestGuess === truth);
  const right = isRight.filter(Boolean).length;
  const targets = isRight.map((hit) => (hit ? (right + 1) / (right + 2) : 1 / (rows.length - right + 2)));

  const evidence = rows.map(({ oodScore, ranking }) => confidenceEvidence(oodScore as number, ranking));
  const columns = evidence[0].map((_, i) => evidence.map((row) => row[i]));
  const means = columns.map((column, i) => (i === 0 ? 0 : sum(column) / rows.length));
  const scales = columns.map((column, i) => Math.sqrt(sum(column.map((x) => (x - means[i]) ** 2)) / rows.length) || 1);
  const inputs = evidence.map((row) => row.map((x, i) => (x - means[i]) / scales[i]));

  let curve = means.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    // Each equation is a row of the Hessian, and then that entry of the gradient.
    const system = curve.map((value, i) => [
      ...curve.map((_, j) => (i === j && i > 0 ? PENALTY : 0)),
      i > 0 ? PENALTY * value : 0,
    ]);
    for (const [row, input] of inputs.entries()) {
      const chance = confidenceOf(curve, input);
      for (const [i, x] of input.entries()) {
        for (const [j, y] of input.entries()) system[i][j] += weights[row] * chance * (1 - chance) * x * y;
        system[i][curve.length] += weights[row] * (chance - targets[row]) * x;
      }
    }
    const move = eliminate(system);
    // A full step can overshoot while it is long.
    const length = Math.sqrt(dot(move, move));
    curve = curve.map((value, i) => value - move[i] / Math.max(1, length));
    if (length < 1e-9) break;
  }
  const slopes = curve.map((value, i) => value / scales[i]);
  return slopes.with(0, slopes[0] - dot(slopes, means));
}

/** Solves a tiny positive definite system, given with its right-hand side as the last column. */
function eliminate(system: number[][]): number[] {
  for (const [i, pivot] of system.entries()) {
    for (const row of system.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (const j of row.keys()) row[j] -= factor * pivot[j];
    }
  }
  return system.map((row, i) => row[system.length] / row[i]);
}
