import { InputError } from '@ood/core';
import { detectionMetrics, type LabelMetrics, openWorldMetrics } from '@ood/metrics';
import type { Prediction } from '@ood/runtime/internal';

export interface EvaluatedRow extends Prediction {
  /** The right intent, or null for a text that is out of scope. */
  truth: string | null;
}

/** Shares from 0 to 1. A figure that does not apply to the rows or the method is null. */
export type Figures = Record<
  | 'accuracy'
  | 'f1Known'
  | 'f1Open'
  | 'precisionOpen'
  | 'recallOpen'
  | 'falseReject'
  | 'auroc'
  | 'fpr95'
  | 'auprOod'
  | 'auprId'
  | 'f1Best',
  number | null
>;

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

const IN_SCOPE = 'in scope';

export function evaluate(rows: EvaluatedRow[], labels: readonly string[], labelFree: boolean): Evaluation {
  if (rows.length === 0) throw new InputError('There are no examples to evaluate on.');
  // A label-free method is measured as if all intents were one.
  const truth = rows.map((row) => (labelFree && row.truth !== null ? IN_SCOPE : row.truth));
  const predicted = rows.map(({ label, reason }) => (labelFree && reason === 'accepted' ? IN_SCOPE : label));
  const open = openWorldMetrics({ truth, predicted, labels: labelFree ? [IN_SCOPE] : labels });
  const outOfScope = truth.filter((label) => label === null).length;
  const inScope = rows.length - outOfScope;
  // An empty text has no score to rank.
  const scored = rows.filter(({ oodScore }) => oodScore !== null);
  const isOod = scored.map((row) => row.truth === null);
  const scores = scored.map(({ oodScore }) => oodScore as number);
  const detection = isOod.includes(true) && isOod.includes(false) ? detectionMetrics({ scores, isOod }) : undefined;
  // An acceptance is confident when the text seemed familiar, and a rejection when it did not.
  const confidence = ({ reason, familiarity }: EvaluatedRow): number =>
    reason === 'accepted' ? (familiarity ?? 0) : 1 - (familiarity ?? 1);
  return {
    inScope,
    outOfScope,
    metrics: {
      accuracy: labelFree ? null : open.accuracy,
      f1Known: labelFree || inScope === 0 ? null : open.f1Known,
      f1Open: open.f1Open ?? null,
      precisionOpen: open.precisionOpen ?? null,
      recallOpen: open.recallOpen ?? null,
      falseReject: open.falseReject ?? null,
      auroc: detection?.auroc ?? null,
      fpr95: detection?.fpr95 ?? null,
      auprOod: detection?.auprOod ?? null,
      auprId: detection?.auprId ?? null,
      f1Best: detection?.f1Best ?? null,
    },
    intents: labelFree ? [] : open.perLabel,
    mistakes: rows.filter((_, row) => truth[row] !== predicted[row]).sort((a, b) => confidence(b) - confidence(a)),
    rows,
  };
}
