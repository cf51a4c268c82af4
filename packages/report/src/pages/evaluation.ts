import { type OpenWorldMetrics, openWorldMetrics } from '@ood/metrics';

/** A model's prediction beside the right answer. */
export interface EvaluationRow {
  text: string;
  /** Null means out of scope, and so does a label that a model with labels does not know. */
  truth: string | null;
  label: string | null;
  bestGuess: string | null;
  reason: 'accepted' | 'unfamiliar' | 'ambiguous' | 'excluded' | 'empty';
  oodScore: number | null;
  familiarity: number | null;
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

export type ScoredRow = EvaluationRow & { oodScore: number; familiarity: number };

/** What the sections of the page are drawn from. */
export interface Evaluation {
  /** Without labels, these rows hold one stand-in intent, so that all else treats both kinds of method alike. */
  rows: EvaluationRow[];
  /** All but the empty texts. */
  scored: ScoredRow[];
  hasLabels: boolean;
  inScope: number;
  outOfScope: number;
  metrics: OpenWorldMetrics;
  /** Undefined where it is not what decided the answers, as when a model uses its own boundary. */
  rate: number | undefined;
}

const STAND_IN = 'in scope';

export function evaluate({ labels, falseReject, rows: given }: EvaluationPageInput): Evaluation {
  const hasLabels = labels.length > 0;
  const known = new Set<string | null>(labels);
  const rows = given.map((row) => (hasLabels ? withKnownTruth(row, known) : withStandIn(row)));
  const scored = rows.filter((row): row is ScoredRow => row.oodScore !== null && row.familiarity !== null);
  const outOfScope = rows.filter((row) => row.truth === null).length;
  const followsRate =
    falseReject !== null &&
    scored.every(
      ({ reason, familiarity }) => reason === 'ambiguous' || (reason === 'unfamiliar') === familiarity <= falseReject,
    );
  return {
    rows,
    scored,
    hasLabels,
    inScope: rows.length - outOfScope,
    outOfScope,
    metrics: openWorldMetrics({
      truth: rows.map((row) => row.truth),
      predicted: rows.map((row) => row.label),
      labels: hasLabels ? labels : [STAND_IN],
    }),
    rate: followsRate ? falseReject : undefined,
  };
}

function withKnownTruth(row: EvaluationRow, known: Set<string | null>): EvaluationRow {
  return known.has(row.truth) ? row : { ...row, truth: null };
}

function withStandIn(row: EvaluationRow): EvaluationRow {
  const truth = row.truth === null ? null : STAND_IN;
  return { ...row, truth, label: row.reason === 'accepted' ? STAND_IN : null, bestGuess: STAND_IN };
}
