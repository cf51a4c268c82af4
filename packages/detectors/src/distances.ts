import { type Matrix, rowOf } from '@ood/runtime/math';
import { distance, similarity } from 'ml-distance';

export const METRICS = ['euclidean', 'cosine', 'manhattan', 'chebyshev'] as const;
export type Metric = (typeof METRICS)[number];

// Some of ml-distance's types ask for arrays, but it only indexes them.
export const DISTANCES = {
  euclidean: distance.euclidean,
  // A vector of zeros has no direction, and is taken to be unlike everything.
  cosine: (a: number[], b: number[]): number => Math.max(0, 1 - (similarity.cosine(a, b) || 0)),
  manhattan: distance.manhattan,
  chebyshev: distance.chebyshev,
} as Record<Metric, (a: ArrayLike<number>, b: ArrayLike<number>) => number>;

/** From one vector to each of these rows. */
export function distancesTo(vector: Float32Array, among: Matrix, rows: readonly number[], metric: Metric): number[] {
  if (metric !== 'euclidean') return rows.map((row) => DISTANCES[metric](vector, rowOf(among, row)));
  // One sum waits on each of its additions in turn. Four side by side take little longer, and give the same digits.
  const found: number[] = [];
  for (let first = 0; first < rows.length; first += 4) {
    const [a, b, c, d] = [0, 1, 2, 3].map((lane) => rowOf(among, rows[first + lane] ?? rows[first]));
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i];
      sumA += (value - a[i]) * (value - a[i]);
      sumB += (value - b[i]) * (value - b[i]);
      sumC += (value - c[i]) * (value - c[i]);
      sumD += (value - d[i]) * (value - d[i]);
    }
    found.push(Math.sqrt(sumA), Math.sqrt(sumB), Math.sqrt(sumC), Math.sqrt(sumD));
  }
  return found.slice(0, rows.length);
}
