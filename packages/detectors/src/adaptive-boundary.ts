// score = distance to a class's centroid / that class's radius − 1, so a row is outside the ball from 0 up
// Zhang et al. 2021, "Deep Open Intent Classification with Adaptive Decision Boundary" (ADB), tests the nearest
// centroid's ball. Shu et al. 2021 (ODIST, Eq. 2) accept a row inside any ball.
import { InputError } from '@ood/core/errors';
import { openWorldMetrics } from '@ood/metrics';
import { argMax, classMeans, fromRows, type Matrix, mapRows, rowOf, rowsOf } from '@ood/runtime/math';
import { type Detector, defineDetector, type LabelledRows } from './detector.ts';
import { DISTANCES } from './distances.ts';
import { learnRadii } from './learn-radii.ts';

export interface Boundaries {
  centroids: Matrix;
  radii: Float64Array;
}

export interface BoundaryOptions {
  /** Whose ball a row must be in. Default `nearest`. */
  ball?: 'nearest' | 'any';
  seed?: number;
}

/**
 * Give it `noisy` rows. A radius settles at the median distance of the rows that it is learned from, so from the
 * clean features it turns half of its own class away.
 */
export function adaptiveBoundary({ ball = 'nearest', seed = 0 }: BoundaryOptions = {}): Detector<Boundaries> {
  return defineDetector({
    reads: 'features',
    async fit({ features, labels, classSizes, noisy = { features, labels }, validation }) {
      const centroids = classMeans(features, labels, classSizes.length);
      const radii = learnRadii({
        distances: mapRows(noisy.features, (row, at) => DISTANCES.euclidean(row, rowOf(centroids, noisy.labels[at]))),
        labels: noisy.labels,
        classes: classSizes.length,
        seed,
        merit: validation && knownF1(validation, centroids),
      });
      return { centroids, radii };
    },
    async score({ centroids, radii }, rows) {
      if (rows.columns !== centroids.columns) {
        throw new InputError(`Expected ${centroids.columns} features a row, as in training; got ${rows.columns}.`);
      }
      const closeness = closenessTo(centroids, rows);
      const scores = Float64Array.from(closeness, (row) => {
        const inRadii = row.map((negated, label) => negated / radii[label]);
        return -inRadii[argMax(ball === 'nearest' ? row : inRadii)] - 1;
      });
      return { scores, classScores: fromRows(closeness) };
    },
  });
}

/** Minus each row's distance to each centroid. */
function closenessTo(centroids: Matrix, rows: Matrix): Float64Array[] {
  return rowsOf(rows).map((row) => mapRows(centroids, (centroid) => -DISTANCES.euclidean(row, centroid)));
}

function knownF1({ features, labels }: LabelledRows, centroids: Matrix): (radii: Float64Array) => number {
  const nearest = closenessTo(centroids, features).map((row) => ({ label: argMax(row), distance: -row[argMax(row)] }));
  const [truth, known] = [Array.from(labels, String), Array.from({ length: centroids.rows }, (_, label) => `${label}`)];
  return (radii) => {
    const predicted = nearest.map(({ label, distance }) => (distance < radii[label] ? `${label}` : null));
    return openWorldMetrics({ truth, predicted, labels: known }).f1Known;
  };
}
