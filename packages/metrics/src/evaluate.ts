import { InputError } from '@ood/core/errors';
import { detectionMetrics } from './detection-metrics.ts';
import { meanAndDeviation } from './mean-and-deviation.ts';
import { type Classified, type LabelMetrics, openWorldMetrics } from './open-world-metrics.ts';
import type { Scored } from './scored.ts';

export { isAmong, type NamedSpan, type SlotFigures, type SlotRow, slotFigures } from './slot-figures.ts';

/** The part of a prediction that is measured, beside the right answer. */
export interface JudgedRow {
  /** Null for a text that is out of scope. */
  truth: string | null;
  label: string | null;
  /** Any but `accepted` is a rejection. */
  reason: string;
  oodScore: number | null;
  familiarity: number | null;
}

/** Shares from 0 to 1. A figure that does not apply to the rows or the method is null. */
export type Figures = Record<
  | 'accuracy'
  | 'f1Known'
  | 'f1Present'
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

/** The fields are described on `Evaluation` in `@ood/classifier`, which is this for its predictions. */
export interface EvaluationOf<Judged extends JudgedRow> {
  inScope: number;
  outOfScope: number;
  metrics: Figures;
  intents: LabelMetrics[];
  mistakes: Judged[];
  rows: Judged[];
}

const IN_SCOPE = 'in scope';

/** Every figure of a model on labelled rows: for the library, the command, the bench and the pages. */
export function evaluate<Judged extends JudgedRow>(
  rows: Judged[],
  labels: readonly string[],
  labelFree: boolean,
): EvaluationOf<Judged> {
  if (rows.length === 0) throw new InputError('There are no examples to evaluate on.');
  const classified = classify(rows, labels, labelFree);
  const open = openWorldMetrics(classified);
  const outOfScope = rows.filter(({ truth }) => truth === null).length;
  const scored = scoredOf(rows);
  const detection = scored && detectionMetrics(scored);
  const intents = labelFree ? [] : open.perLabel;
  const present = intents.filter(({ support }) => support > 0).map(({ f1 }) => f1);
  return {
    inScope: rows.length - outOfScope,
    outOfScope,
    metrics: {
      accuracy: labelFree ? null : open.accuracy,
      f1Known: present.length > 0 ? open.f1Known : null,
      f1Present: present.length > 0 ? meanAndDeviation(present).mean : null,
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
    intents,
    mistakes: rows
      .filter((_, row) => classified.truth[row] !== classified.predicted[row])
      .sort((a, b) => sureness(b) - sureness(a)),
    rows,
  };
}

/** A label-free method is measured as if all intents were one. */
export function classify(
  rows: readonly Pick<JudgedRow, 'truth' | 'label' | 'reason'>[],
  labels: readonly string[],
  labelFree: boolean,
): Classified {
  return {
    truth: rows.map(({ truth }) => (labelFree && truth !== null ? IN_SCOPE : truth)),
    predicted: rows.map(({ label, reason }) => (labelFree && reason === 'accepted' ? IN_SCOPE : label)),
    labels: labelFree ? [IN_SCOPE] : labels,
  };
}

/** The rows that have a score, which an empty text has not. Undefined unless they are of both kinds. */
export function scoredOf(rows: readonly JudgedRow[]): Scored | undefined {
  const scored = rows.filter(({ oodScore }) => oodScore !== null);
  const isOod = scored.map(({ truth }) => truth === null);
  if (!isOod.includes(true) || !isOod.includes(false)) return undefined;
  return { scores: scored.map(({ oodScore }) => oodScore as number), isOod };
}

/** An acceptance is sure when the text seemed familiar, and a rejection when it did not. */
function sureness({ reason, familiarity }: JudgedRow): number {
  return reason === 'accepted' ? (familiarity ?? 0) : 1 - (familiarity ?? 1);
}
