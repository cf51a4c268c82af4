import { meanAndDeviation } from '@ood/metrics';

export interface Observation {
  oodScore: number;
  valid: boolean;
  weight: number;
}

/** Weak priors, on standardised scores, that keep the curve finite where the answers are all of one kind or do not overlap. */
const PRIOR = { slope: -3, slopePenalty: 0.3, levelPenalty: 0.02 };
const STEPS = 100;

/** The chance that a text with a given score is a valid request: a logistic curve, by Newton's method. */
export function fitValidCurve(observations: readonly Observation[]): (oodScore: number) => number {
  const { mean, deviation } = meanAndDeviation(observations.map(({ oodScore }) => oodScore));
  const standardise = (oodScore: number): number => (oodScore - mean) / (deviation || 1);
  let [level, slope] = [0, 0];
  const chanceAt = (oodScore: number): number => 1 / (1 + Math.exp(-level - slope * standardise(oodScore)));
  for (let step = 0; step < STEPS; step++) {
    let [byLevel, bySlope] = [PRIOR.levelPenalty * level, PRIOR.slopePenalty * (slope - PRIOR.slope)];
    let [levels, mixed, slopes] = [PRIOR.levelPenalty, 0, PRIOR.slopePenalty];
    for (const { oodScore, valid, weight } of observations) {
      const [x, chance] = [standardise(oodScore), chanceAt(oodScore)];
      const [error, spread] = [weight * (chance - Number(valid)), weight * chance * (1 - chance)];
      byLevel += error;
      bySlope += error * x;
      levels += spread;
      mixed += spread * x;
      slopes += spread * x * x;
    }
    const determinant = levels * slopes - mixed * mixed;
    const move = [
      (slopes * byLevel - mixed * bySlope) / determinant,
      (levels * bySlope - mixed * byLevel) / determinant,
    ];
    // A full step can overshoot while it is long.
    const length = Math.max(1, Math.hypot(...move));
    level -= move[0] / length;
    slope -= move[1] / length;
  }
  return chanceAt;
}
