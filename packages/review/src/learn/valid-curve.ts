import { dot, sum } from '@ood/engine';

export interface Observation {
  /** In standard deviations of the log's scores, from their mean. */
  standing: number;
  valid: boolean;
  even: boolean;
}

/**
 * Normal priors on the level, the slope, and the offset of texts that were picked for doubt. Left out, such a text has no
 * answer near it, as the rest of the log has, so one that is out of scope scores better than it would there.
 */
const PRIOR = { means: [0, -3.5, -1], precisions: [0.02, 1, 8] };
const STEPS = 2000;

/** The chance that a text of the log with a given standing is a valid request: logistic regression, by coordinate descent. */
export function fitValidCurve(observations: readonly Observation[]): (standing: number) => number {
  const inputs = observations.map(({ standing, even }) => [1, standing, Number(!even)]);
  const curve = [...PRIOR.means];
  const chanceOf = (input: number[]): number => 1 / (1 + Math.exp(-dot(curve, input)));
  for (let step = 0; step < STEPS; step++) {
    let moved = 0;
    for (const [i, precision] of PRIOR.precisions.entries()) {
      const chances = inputs.map(chanceOf);
      const gradient = sum(chances.map((chance, row) => (chance - Number(observations[row].valid)) * inputs[row][i]));
      const curvature = sum(chances.map((chance, row) => chance * (1 - chance) * inputs[row][i] ** 2));
      // Newton's step can overshoot while it is long.
      const move = Math.tanh((gradient + precision * (curve[i] - PRIOR.means[i])) / (curvature + precision));
      curve[i] -= move;
      moved += Math.abs(move);
    }
    if (moved < 1e-8) break;
  }
  return (standing) => chanceOf([1, standing, 0]);
}
