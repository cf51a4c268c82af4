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
  /** What is taken off each factor. */
  offset?: number;
}

export function localOutlierFactor({
  neighbours = 20,
  metric = 'euclidean',
  contamination,
}: {
  neighbours?: number;
  metric?: Metric;
  /** With it, scores are moved so that this share of the training rows lies above 0. */
  contamination?: number;
} = {}): Detector<FittedLof> {
  const search = (among: Matrix) => ({ among, metric, count: Math.min(neighbours, among.rows - 1) });
  return defineDetector<FittedLof>({
    reads: 'features',
    async fit({ features }, algebra) {
      const found = await findNeighbours(features, { ...search(features), skipSelf: true }, await algebra());
      const reaches = Float64Array.from(found, (near) => near[near.length - 1].distance);
      const fitted = { features, reaches, densities: Float64Array.from(found, (near) => density(near, reaches)) };
      if (contamination === undefined) return fitted;
      return {
        ...fitted,
        offset: quantile(
          Float64Array.from(found, (near) => factor(near, fitted)),
          1 - contamination,
        ),
      };
    },
    async score(fitted, rows, algebra) {
      const found = await findNeighbours(rows, search(fitted.features), await algebra());
      return { scores: Float64Array.from(found, (near) => factor(near, fitted) - (fitted.offset ?? 0)) };
    },
  });
}

function factor(near: Neighbour[], { reaches, densities }: FittedLof): number {
  return mean(near, ({ row }) => densities[row]) / density(near, reaches);
}

/** Between two values it interpolates, as NumPy does. */
function quantile(values: Float64Array, share: number): number {
  const [sorted, place] = [values.toSorted(), share * (values.length - 1)];
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (place % 1) * (above - below);
}

function density(near: Neighbour[], reaches: Float64Array): number {
  // The small term, which is scikit-learn's, keeps the density of identical rows finite.
  return 1 / (mean(near, ({ row, distance }) => Math.max(distance, reaches[row])) + 1e-10);
}

function mean(near: Neighbour[], value: (neighbour: Neighbour) => number): number {
  return near.reduce((sum, neighbour) => sum + value(neighbour), 0) / near.length;
}
