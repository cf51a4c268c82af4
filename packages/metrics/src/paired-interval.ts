import { InputError } from '@ood/core/errors';
import { meanAndDeviation } from './mean-and-deviation.ts';

/**
 * The mean of a − b over pairs, with its 95% interval by Student's t.
 *
 * @example
 * pairedInterval([91, 84, 88], [90, 82, 85]); // { mean: 2, low: -0.48…, high: 4.48… }
 */
export function pairedInterval(
  a: readonly number[],
  b: readonly number[],
): { mean: number; low: number; high: number } {
  if (a.length !== b.length || a.length < 2) {
    throw new InputError(
      `A paired interval needs two lists of one length, from 2 up; got ${a.length} and ${b.length}.`,
    );
  }
  const { mean, deviation = 0 } = meanAndDeviation(a.map((value, pair) => value - b[pair]));
  const margin = (criticalT(a.length - 1) * deviation) / Math.sqrt(a.length);
  return { mean, low: mean - margin, high: mean + margin };
}

/** The t that 95% of Student’s distribution lies within. */
export function criticalT(freedom: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let halving = 0; halving < 60; halving++) {
    const angle = (low + high) / 2;
    if (shareWithin(angle, freedom) < 0.95) low = angle;
    else high = angle;
  }
  return Math.sqrt(freedom) * Math.tan(low);
}

/** P(|T| < √freedom × tan angle): Abramowitz and Stegun, 26.7.3 and 26.7.4. */
function shareWithin(angle: number, freedom: number): number {
  const odd = freedom % 2;
  let [series, term] = [0, Math.cos(angle) ** odd];
  for (let power = odd; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}
