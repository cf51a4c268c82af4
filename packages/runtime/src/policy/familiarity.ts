/**
 * (1 + calibration scores at least as high) / (1 + calibration scores): a conformal p-value. Texts that are like the
 * calibration texts spread evenly from 0 to 1, so rejecting those at or below a rate turns away at most that share.
 *
 * @param calibration the scores of valid texts, in ascending order
 * @example
 * familiarity(2.5, [1, 2, 3]); // 0.5
 */
export function familiarity(score: number, calibration: ArrayLike<number>): number {
  let [low, high] = [0, calibration.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (calibration[middle] < score) low = middle + 1;
    else high = middle;
  }
  return (1 + calibration.length - low) / (1 + calibration.length);
}

/** The score above which a text's familiarity is at most the rate. Too few calibration texts have none, and give Infinity. */
export function scoreAtRate(calibration: ArrayLike<number>, rate: number): number {
  const places = calibration.length + 1;
  // 0.29 × 100 is 28.999…, so flooring the product can be one out. The rule's own comparison settles it.
  const nearest = Math.round(rate * places);
  const rank = nearest / places <= rate ? nearest : nearest - 1;
  return rank < 1 ? Infinity : calibration[calibration.length - rank];
}
