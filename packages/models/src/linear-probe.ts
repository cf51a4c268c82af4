import type { Algebra } from '@ood/engine';
import { type Matrix, rowOf, zeros } from '@ood/runtime/math';

export interface ProbeOptions {
  classes: number;
  /** The weight of ‖W‖² / 2 beside the summed cross-entropy: 1 / C in scikit-learn. */
  penalty: number;
  steps: number;
}

/** Multinomial logistic regression with no intercept, by Adam on all rows at once. Gives [features, classes]. */
export async function fitLinearProbe(
  features: Matrix,
  labels: ArrayLike<number>,
  { classes, penalty, steps }: ProbeOptions,
  algebra: Algebra,
): Promise<Matrix> {
  const weights = zeros(features.columns, classes);
  const [mean, variance] = [new Float64Array(weights.data.length), new Float64Array(weights.data.length)];
  for (let step = 1; step <= steps; step++) {
    const errors = await algebra.multiply(features, weights);
    for (let row = 0; row < errors.rows; row++) toSoftmaxError(rowOf(errors, row), labels[row]);
    const { data: gradient } = await algebra.multiply(features, errors, { transposeA: true });
    // The rate suits features of length 1, and falls to nothing so that the weights settle.
    const rate = ((1 - (step - 1) / steps) * Math.sqrt(1 - 0.9 ** step)) / (1 - 0.8 ** step);
    for (let at = 0; at < gradient.length; at++) {
      const slope = gradient[at] + penalty * weights.data[at];
      mean[at] = 0.8 * mean[at] + 0.2 * slope;
      variance[at] = 0.9 * variance[at] + 0.1 * slope * slope;
      weights.data[at] -= (rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-3);
    }
  }
  return weights;
}

/** Turns logits into softmax − one-hot, in place. */
function toSoftmaxError(row: Float32Array, label: number): void {
  let [greatest, total] = [-Infinity, 0];
  for (const logit of row) greatest = Math.max(greatest, logit);
  for (let i = 0; i < row.length; i++) {
    row[i] = Math.exp(row[i] - greatest);
    total += row[i];
  }
  for (let i = 0; i < row.length; i++) row[i] /= total;
  row[label] -= 1;
}
