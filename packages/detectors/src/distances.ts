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
