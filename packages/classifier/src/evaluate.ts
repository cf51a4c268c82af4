import type { LabelMetrics } from '@ood/metrics';
import type { Figures } from '@ood/metrics/evaluation';
import type { Prediction } from '@ood/runtime';

export { evaluate } from '@ood/metrics/evaluation';

export interface EvaluatedRow extends Prediction {
  /** The right intent, or null for a text that is out of scope. */
  truth: string | null;
}

export interface Evaluation {
  inScope: number;
  outOfScope: number;
  metrics: Figures;
  /** Empty for a label-free method. */
  intents: LabelMetrics[];
  /** The wrong answers, the most confident first. */
  mistakes: EvaluatedRow[];
  /** Every row, in the order given. */
  rows: EvaluatedRow[];
}
