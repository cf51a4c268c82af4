import { openWorldMetrics } from '@ood/metrics';
import { classify, type EvaluationOf, evaluate, type SlotRow } from '@ood/metrics/evaluation';
import type { Because } from '@ood/runtime';

/** A model's prediction beside the right answer. */
export interface EvaluationRow extends SlotRow {
  text: string;
  /** Null means out of scope, and so does a label that a model with labels does not know. */
  truth: string | null;
  label: string | null;
  bestGuess: string | null;
  reason: 'accepted' | 'unfamiliar' | 'ambiguous' | 'excluded' | 'unsure' | 'reply' | 'empty';
  /** Why the reader turned it away, if it did. */
  because?: Because | null;
  oodScore: number | null;
  familiarity: number | null;
  /** The row's own label, where that is no intent of the model and does not say "out of scope". */
  lackedLabel?: string;
  /**
   * The lowest of `tradeOffRates` at which the model rejects it, or Infinity. Without it that is told from `familiarity`,
   * which misses what a margin, a list of intents or a stricter rate would do.
   */
  rejectedFrom?: number;
}

export interface EvaluationPageInput {
  title: string;
  method: string;
  /** The model's intents. With none, the page shows detection only. */
  labels: readonly string[];
  /** The rate at which the predictions were made. Null where a method's own boundary decided. */
  falseReject: number | null;
  rows: readonly EvaluationRow[];
}

/** What the sections of the page are drawn from. */
export interface PageFacts extends EvaluationOf<EvaluationRow> {
  labels: readonly string[];
  labelFree: boolean;
  /** For a label-free method, the share of rows that it rightly accepted or rejected. */
  accuracy: number;
  /** Undefined where it is not what decided the answers, as when a model uses its own boundary. */
  rate: number | undefined;
}

export function gatherFacts({ labels, falseReject, rows: given }: EvaluationPageInput): PageFacts {
  const labelFree = labels.length === 0;
  const known = new Set<string | null>(labels);
  const rows = given.map((row) =>
    labelFree || known.has(row.truth) ? row : { ...row, truth: null, lackedLabel: row.truth ?? row.lackedLabel },
  );
  const followsRate =
    falseReject !== null && !rows.some((row) => row.reason === 'accepted' && isUnfamiliarAt(row, falseReject));
  return {
    accuracy: openWorldMetrics(classify(rows, labels, labelFree)).accuracy,
    ...evaluate(rows, labels, labelFree),
    labels,
    labelFree,
    rate: followsRate ? falseReject : undefined,
  };
}

/** False for a row that has no familiarity. */
export function isUnfamiliarAt({ oodScore, familiarity, rejectedFrom }: EvaluationRow, falseReject: number): boolean {
  if (rejectedFrom !== undefined) return falseReject >= rejectedFrom;
  if (oodScore === null || familiarity === null) return false;
  return familiarity <= falseReject;
}
