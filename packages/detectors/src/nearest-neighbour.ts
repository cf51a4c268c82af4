// score = the distance to the k-th nearest training row
// Sun et al. 2022, "Out-of-Distribution Detection with Deep Nearest Neighbors". The class is a vote of the nearest rows.
import { type Matrix, rowOf, softmax, zeros } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';
import type { Metric } from './distances.ts';
import { findNeighbours } from './find-neighbours.ts';

export interface FittedNeighbours {
  features: Matrix;
  labels: Int32Array;
  classes: number;
}

const VOTERS = 10;
/** A row's vote falls by a factor of e with each such step of distance. */
const VOTE_SCALE = 0.05;

export function nearestNeighbour({
  neighbours = 1,
  metric = 'cosine',
}: {
  neighbours?: number;
  metric?: Metric;
} = {}): Detector<FittedNeighbours> {
  return defineDetector({
    reads: 'features',
    fit: async ({ features, labels, classSizes }) => ({
      features,
      labels: Int32Array.from(labels),
      classes: classSizes.length,
    }),
    async score({ features, labels, classes }, rows, algebra) {
      const search = { among: features, count: Math.max(neighbours, VOTERS), metric };
      const found = await findNeighbours(rows, search, await algebra());
      const classScores = zeros(rows.rows, classes);
      for (const [index, near] of found.entries()) {
        const votes = softmax(near.map(({ distance }) => -distance / VOTE_SCALE));
        for (const [rank, { row }] of near.entries()) rowOf(classScores, index)[labels[row]] += votes[rank];
      }
      return {
        scores: Float64Array.from(found, (near) => near[Math.min(neighbours, near.length) - 1].distance),
        classScores,
        nearest: found.map((near) => near.map(({ row, distance }) => ({ row, similarity: 1 - distance }))),
      };
    },
  });
}
