export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The index of the greatest value; of equals, the first. */
export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** The indices of the `count` greatest values, greatest first; of equals, the first. Made for a small count. */
export function topIndices(values: ArrayLike<number>, count: number): number[] {
  const top: number[] = [];
  let least = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value <= least && top.length === count) continue;
    let place = Math.min(top.length, count - 1);
    for (; place > 0 && values[top[place - 1]] < value; place--) top[place] = top[place - 1];
    top[place] = i;
    least = values[top[top.length - 1]];
  }
  return top;
}

export function logSumExp(values: ArrayLike<number>): number {
  const greatest = values[argMax(values)];
  let total = 0;
  for (let i = 0; i < values.length; i++) total += Math.exp(values[i] - greatest);
  return greatest + Math.log(total);
}

export function logSoftmax(values: ArrayLike<number>): Float64Array {
  const normaliser = logSumExp(values);
  return Float64Array.from(values, (value) => value - normaliser);
}

export function softmax(values: ArrayLike<number>): Float64Array {
  return logSoftmax(values).map(Math.exp);
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;

/** The standard deviation of the values themselves, and so 0 for one. */
export function deviation(values: ArrayLike<number>): number {
  const centre = mean(values);
  return Math.sqrt(mean(Array.from(values, (value) => (value - centre) ** 2)));
}

/** The value that a share of the others lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];
}

export const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));
