import { detectionMetrics } from '@ood/metrics';
import type { LeftOutScore, TrainingData } from '@ood/models/method';

/** The AUROC between rows' scores for their own intent, and the best that they would have were it unknown. */
export function separation(leftOut: readonly LeftOutScore[], { rows }: Pick<TrainingData, 'rows'>): number {
  if (leftOut.length === 0) return 0;
  const scores = leftOut.flatMap(({ row, classScores = [] }) => {
    const others = Array.from(classScores);
    const [own] = others.splice(rows[row].label, 1);
    return [-own, -Math.max(...others)];
  });
  return detectionMetrics({ scores, isOod: scores.map((_, at) => at % 2 === 1) }).auroc;
}
