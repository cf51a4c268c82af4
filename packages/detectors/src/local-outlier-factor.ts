// score = mean density of a row's k nearest training rows / its own density,
// where density = 1 / mean of max(distance to a neighbour, that neighbour's distance to its own k-th)
// Breunig et al. 2000, "LOF: Identifying Density-Based Local Outliers", as scikit-learn has it for novelty detection
import type { Matrix } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';
import type { Metric } from './distances.ts';
import { findNeighbours, type Neighbour } from './find-neighbours.ts';

export interface FittedLof {
  features: Matrix;
  reaches: Float64Array;
  densities: Float64Array;
}

export function localOutlierFactor({
  neighbours = 20,
  metric = 'euclidean',
}: {
  neighbours?: number;
  metric?: Metric;
} = {}): Detector<FittedLof> {
  const search = (among: Matrix) => ({ among, metric, count: Math.min(neighbours, among.rows - 1) });
  return defineDetector({
    reads: 'features',
    async fit({ features }, algebra) {
      const found = await findNeighbours(features, { ...search(features), skipSelf: true }, await algebra());
      const reaches = Float64Array.from(found, (near) => near[near.length - 1].distance);
      return { features, reaches, densities: Float64Array.from(found, (near) => density(near, reaches)) };
    },
    async score({ features, reaches, densities }, rows, algebra) {
      const found = await findNeighbours(rows, search(features), await algebra());
      const factor = (near: Neighbour[]): number => mean(near, ({ row }) => densities[row]) / density(near, reaches);
      return { scores: Float64Array.from(found, factor) };
    },
  });
}

function density(near: Neighbour[], reaches: Float64Array): number {
  // The small term, which is scikit-learn's, keeps the density of identical rows finite.
  return 1 / (mean(near, ({ row, distance }) => Math.max(distance, reaches[row])) + 1e-10);
}

function mean(near: Neighbour[], value: (neighbour: Neighbour) => number): number {
  return near.reduce((sum, neighbour) => sum + value(neighbour), 0) / near.length;
}
