import { type OpenWorldMetrics, openWorldMetrics } from '@ood/metrics';
import { classify } from '@ood/metrics/evaluation';
import { type EvaluationRow, isUnfamiliarAt, type PageFacts } from './evaluation-input.ts';

export type TradeOff = { rate: number } & Pick<OpenWorldMetrics, 'falseReject' | 'recallOpen' | 'accuracy'>;

/** Whether no rate would let the row in: a margin, a list of intents, a stricter rate or the reader turned it away. */
export function isRejectedAnyway(row: EvaluationRow, currentRate: number | undefined): boolean {
  if (row.reason === 'accepted') return false;
  if (row.reason !== 'unfamiliar' || row.familiarity === null) return true;
  return currentRate !== undefined && !isUnfamiliarAt(row, currentRate);
}

/** Replays the predictions at another false-reject rate. */
export function tradeOffAt({ rows, labels, labelFree, rate: currentRate }: PageFacts, rate: number): TradeOff {
  const replayed = rows.map((row) =>
    isRejectedAnyway(row, currentRate) || isUnfamiliarAt(row, rate)
      ? { truth: row.truth, label: null, reason: 'unfamiliar' }
      : { truth: row.truth, label: row.bestGuess, reason: 'accepted' },
  );
  const { falseReject, recallOpen, accuracy } = openWorldMetrics(classify(replayed, labels, labelFree));
  return { rate, falseReject, recallOpen, accuracy };
}
