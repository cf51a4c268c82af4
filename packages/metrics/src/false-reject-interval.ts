import { InputError } from '@ood/core/errors';

export interface FalseRejectIntervalOptions {
  /** The number of calibration texts. */
  rows: number;
  /** The false-reject rate that was asked for. */
  rate: number;
  /** Default 0.95. */
  confidence?: number;
}

/**
 * Where the true share of valid requests turned away lies, when a text is rejected if
 * (1 + calibration texts that score at least as high) / (1 + rows) ≤ rate, and traffic is like those texts.
 *
 * That rule rejects what outscores the k-th highest calibration text, with k = ⌊rate × (rows + 1)⌋. Whatever the
 * scores' distribution, the share above that text follows Beta(k, rows + 1 − k); this is its central interval.
 *
 * @example
 * falseRejectInterval({ rows: 100, rate: 0.1 }); // { low: 0.049…, high: 0.163… }
 */
export function falseRejectInterval({ rows, rate, confidence = 0.95 }: FalseRejectIntervalOptions): {
  low: number;
  high: number;
} {
  if (!Number.isSafeInteger(rows) || rows < 0) throw new InputError(`rows is a whole number from 0; got ${rows}.`);
  if (!(rate >= 0 && rate <= 1)) throw new InputError(`rate is a number from 0 to 1; got ${rate}.`);
  if (!(confidence > 0 && confidence < 1)) throw new InputError(`confidence lies between 0 and 1; got ${confidence}.`);
  // 0.29 × 100 is 28.999…, so flooring the product can be one out. The rule's own comparison settles it.
  const nearest = Math.round(rate * (rows + 1));
  const k = nearest / (rows + 1) <= rate ? nearest : nearest - 1;
  if (k === 0) return { low: 0, high: 0 };
  if (k > rows) return { low: 1, high: 1 };
  const tail = (1 - confidence) / 2;
  return { low: betaQuantile(tail, k, rows), high: betaQuantile(1 - tail, k, rows) };
}

/** Bisects on P(Beta(k, n + 1 − k) ≤ x), which equals P(Binomial(n, x) ≥ k). */
function betaQuantile(probability: number, k: number, n: number): number {
  let low = 0;
  let high = 1;
  while (high - low > 1e-15) {
    const middle = (low + high) / 2;
    if (binomialAtLeast(k, n, middle) < probability) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** Sums outwards from the mode, relative to it, so that no factorial is needed and nothing overflows. */
function binomialAtLeast(k: number, n: number, chance: number): number {
  const negligible = 1e-30;
  const odds = chance / (1 - chance);
  const mode = Math.min(n, Math.floor((n + 1) * chance));
  let total = 0;
  let atLeast = 0;
  const add = (count: number, weight: number): void => {
    total += weight;
    if (count >= k) atLeast += weight;
  };
  for (let count = mode, weight = 1; count <= n && weight > negligible; count++) {
    add(count, weight);
    weight *= (odds * (n - count)) / (count + 1);
  }
  for (let count = mode - 1, weight = 1; count >= 0 && weight > negligible; count--) {
    weight *= (count + 1) / (odds * (n - count));
    add(count, weight);
  }
  return atLeast / total;
}
