import { InputError } from '@ood/core/errors';

/**
 * The mean and the sample standard deviation (over n − 1), which is undefined for a single value.
 *
 * @example
 * meanAndDeviation([1, 2, 3]); // { mean: 2, deviation: 1 }
 */
export function meanAndDeviation(values: ArrayLike<number>): { mean: number; deviation: number | undefined } {
  const all = Array.from(values);
  if (all.length === 0) throw new InputError('There are no values to average.');
  const bad = all.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) throw new InputError(`Every value must be a finite number; values[${bad}] is ${all[bad]}.`);
  const mean = all.reduce((sum, value) => sum + value, 0) / all.length;
  const squares = all.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, deviation: all.length > 1 ? Math.sqrt(squares / (all.length - 1)) : undefined };
}
