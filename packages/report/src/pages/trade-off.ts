import { type OpenWorldMetrics, openWorldMetrics } from '@ood/metrics';
import { classify } from '@ood/metrics/evaluation';
import { type EvaluationRow, isUnfamiliarAt, type PageFacts } from './evaluation-input.ts';

export type TradeOff = { rate: number } & Pick<OpenWorldMetrics, 'falseReject' | 'recallOpen' | 'accuracy'>;

export const TABLE_RATES: readonly number[] = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

/** The rates that the page draws, the lowest first: each whole percent to a half, or to the end where the current one is higher. */
export function tradeOffRates(current?: number | null): number[] {
  const percents = Array.from({ length: (current ?? 0) > 0.5 ? 100 : 51 }, (_, percent) => percent / 100);
  return [...new Set([...percents, current ?? 0])].sort((a, b) => a - b);
}

/** Whether no rate would let the row in: a margin, a list of intents, a stricter rate or the reader turned it away. */
export function isRejectedAnyway(row: EvaluationRow, currentRate: number | undefined): boolean {
  if (row.rejectedFrom !== undefined) return row.rejectedFrom === 0;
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
