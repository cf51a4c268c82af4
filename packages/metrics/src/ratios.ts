/** A share, which is 0 when there is nothing to take it of (scikit-learn's `zero_division=0`). */
export function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** F1 of one class, from its right answers, how often it was predicted and how often it is the truth. */
export function f1Of(hits: number, predicted: number, support: number): number {
  return share(2 * hits, predicted + support);
}
