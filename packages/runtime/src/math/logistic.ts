import { dot, sigmoid } from './vector.ts';

export interface LogisticRow {
  input: ArrayLike<number>;
  /** From 0 to 1. */
  target: number;
  weight: number;
}

/** A normal prior on each coefficient. A precision is one over the variance, and 0 is no prior. */
export interface Prior {
  means?: readonly number[];
  precisions: readonly number[];
}

export interface Logistic {
  coefficients: number[];
  /** The posterior variance of the coefficients' product with a vector, by Laplace's approximation. */
  varianceAlong(direction: readonly number[]): number;
}

const MOST_STEPS = 100;
/** A step may change no row's log odds by more than this, since Newton's can overshoot while it is long. */
const LONGEST_STEP = 4;
const SETTLED = 1e-6;
/** Conjugate gradients stop when this share of the squared residual is left. The next Newton step mends the rest. */
const RESIDUAL = { ofStep: 1e-2, ofVariance: 1e-10 };

/** Binary logistic regression, by Newton's method with conjugate gradients, so that its cost is linear in the columns. */
export function fitLogistic(rows: readonly LogisticRow[], { precisions, means = [] }: Prior): Logistic {
  const coefficients = precisions.map((_, i) => means[i] ?? 0);
  let chances: number[] = [];

  /** Adds each row's input, times an amount, to `total`. */
  function addRows(total: number[], amountOf: (row: LogisticRow, chance: number) => number): number[] {
    for (const [at, row] of rows.entries()) {
      const [amount, { input }] = [row.weight * amountOf(row, chances[at]), row];
      for (let i = 0; i < total.length; i++) total[i] += amount * input[i];
    }
    return total;
  }
  const timesHessian = (vector: number[]): number[] =>
    addRows(
      vector.map((value, i) => precisions[i] * value),
      ({ input }, chance) => chance * (1 - chance) * dot(vector, input),
    );

  for (let step = 0, longest = Infinity; step < MOST_STEPS && longest > SETTLED; step++) {
    chances = rows.map(({ input }) => sigmoid(dot(coefficients, input)));
    const gradient = addRows(
      coefficients.map((value, i) => precisions[i] * (value - (means[i] ?? 0))),
      ({ target }, chance) => chance - target,
    );
    const move = solveByConjugateGradients(timesHessian, gradient, RESIDUAL.ofStep);
    longest = rows.reduce((most, { input }) => Math.max(most, Math.abs(dot(move, input))), 0);
    for (const [i, value] of move.entries()) coefficients[i] -= value / Math.max(1, longest / LONGEST_STEP);
  }
  return {
    coefficients,
    varianceAlong: (direction) =>
      dot(direction, solveByConjugateGradients(timesHessian, direction, RESIDUAL.ofVariance)),
  };
}

function solveByConjugateGradients(
  times: (vector: number[]) => number[],
  target: readonly number[],
  residual: number,
): number[] {
  let [solution, left, direction] = [target.map(() => 0), [...target], [...target]];
  let squared = dot(left, left);
  const enough = residual * squared;
  for (let step = 0; step < 2 * target.length && squared > enough; step++) {
    const image = times(direction);
    const length = squared / dot(direction, image);
    if (!Number.isFinite(length)) break;
    solution = solution.map((value, i) => value + length * direction[i]);
    left = left.map((value, i) => value - length * image[i]);
    const shrinking = dot(left, left) / squared;
    direction = left.map((value, i) => value + shrinking * direction[i]);
    squared *= shrinking;
  }
  return solution;
}
