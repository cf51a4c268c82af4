import { Random } from '@ood/core';

export interface RadiusTraining {
  /** Each row's distance from the centroid of its class. */
  distances: ArrayLike<number>;
  labels: ArrayLike<number>;
  classes: number;
  seed: number;
  /** Rates the radii after each epoch; of the best, the last are kept. Without it, those of the last epoch are. */
  merit?: (radii: Float64Array) => number;
}

// ADB's own settings.
const [RATE, BATCH, EPOCHS, PATIENCE] = [0.05, 128, 100, 10];
const [BETA_1, BETA_2, EPSILON] = [0.9, 0.999, 1e-8];
/** A step moves a radius by about the rate, so with one step an epoch it would never reach a few rows. */
const LEAST_STEPS_AN_EPOCH = 16;

const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

/**
 * ADB's boundary learning: Adam on the mean of |distance − radius|, where a radius is the softplus of a free number. The
 * least loss lies at each class's median distance. One number a class needs no tensors.
 */
export function learnRadii({ distances, labels, classes, seed, merit }: RadiusTraining): Float64Array {
  const random = new Random(seed);
  const free = Float64Array.from({ length: classes }, () => random.normal());
  const [mean, variance] = [new Float64Array(classes), new Float64Array(classes)];
  const passes = Math.ceil((LEAST_STEPS_AN_EPOCH * BATCH) / labels.length);
  const rows = Array.from({ length: passes * labels.length }, (_, at) => at % labels.length);
  let steps = 0;

  function step(batch: readonly number[]): void {
    const radii = free.map(softplus);
    const slopes = new Float64Array(classes);
    for (const row of batch) slopes[labels[row]] += Math.sign(radii[labels[row]] - distances[row]) / batch.length;
    steps++;
    for (let label = 0; label < classes; label++) {
      const gradient = slopes[label] / (1 + Math.exp(-free[label]));
      mean[label] += (1 - BETA_1) * (gradient - mean[label]);
      variance[label] += (1 - BETA_2) * (gradient ** 2 - variance[label]);
      const scale = Math.sqrt(variance[label] / (1 - BETA_2 ** steps)) + EPSILON;
      free[label] -= (RATE * mean[label]) / (1 - BETA_1 ** steps) / scale;
    }
  }

  let best = { merit: -Infinity, radii: free.map(softplus), epoch: 0 };
  for (let epoch = 1; epoch <= EPOCHS && epoch - best.epoch <= PATIENCE; epoch++) {
    const order = random.shuffle(rows);
    for (let start = 0; start < order.length; start += BATCH) step(order.slice(start, start + BATCH));
    const radii = free.map(softplus);
    const rated = { merit: merit?.(radii) ?? 0, radii, epoch };
    if (rated.merit >= best.merit) best = rated;
  }
  return best.radii;
}
