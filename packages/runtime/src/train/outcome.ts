import type { ModelData } from '../model/model-data.ts';
import { decide, type Prediction } from '../policy/decide.ts';
import { isRightIfAccepted, type Judged } from '../policy/evidence.ts';
import { scoreAtRate } from '../policy/familiarity.ts';
import { type PredictOptions, resolvePolicy } from '../policy/predict-options.ts';

/** How a threshold does on labelled rows, in shares from 0 to 1. */
export interface Outcome {
  /** Right answers, "none of these" included. */
  accuracy: number;
  /** Of the accepted texts, those that got the right intent. Null where none is accepted. */
  precision: number | null;
  /** Valid requests that were rejected. */
  turnedAway: number;
  /** Out-of-scope texts that were rejected. Null where there are none. */
  caught: number | null;
}

export interface ThresholdReport {
  /** The shares of these rows that were unfamiliar before and after. Out of scope is null where there are no such rows. */
  rejected: Record<'before' | 'after', { inScope: number; outOfScope: number | null }>;
  outcome: Record<'before' | 'after', Outcome>;
  /** What other rates would give, in ascending order. */
  trade: (Outcome & { falseReject: number })[];
}

type Decided = Judged & Pick<Prediction, 'reason'>;

const OTHER_RATES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3];

/** How two policies over the same scores do on the same rows. */
export function compareThresholds(before: ModelData, after: ModelData, rows: readonly Judged[]): ThresholdReport {
  const under = (data: ModelData, options?: PredictOptions): Decided[] => {
    const policy = resolvePolicy(data, options);
    return rows.map((row) => ({ ...row, reason: decide('', row, policy).reason }));
  };
  const [earlier, later] = [under(before), under(after)];
  const rates = OTHER_RATES.filter((rate) => scoreAtRate(after.policy.calibration, rate) < Infinity);
  return {
    rejected: { before: sharesByScope(earlier, isUnfamiliar), after: sharesByScope(later, isUnfamiliar) },
    outcome: { before: outcomeOf(earlier), after: outcomeOf(later) },
    trade: rates.map((falseReject) => ({ falseReject, ...outcomeOf(under(after, { falseReject })) })),
  };
}

const isAccepted = ({ reason }: Decided): boolean => reason === 'accepted';
const isUnfamiliar = ({ reason }: Decided): boolean => reason === 'unfamiliar';
const isRight = (row: Decided): boolean => (isAccepted(row) ? isRightIfAccepted(row) : row.truth === null);

function shareOf(rows: readonly Decided[], counts: (row: Decided) => boolean): number | null {
  return rows.length > 0 ? rows.filter(counts).length / rows.length : null;
}

function sharesByScope(
  rows: readonly Decided[],
  counts: (row: Decided) => boolean,
): ThresholdReport['rejected']['after'] {
  const [valid, foreign] = [true, false].map((wanted) => rows.filter(({ truth }) => (truth !== null) === wanted));
  return { inScope: shareOf(valid, counts) as number, outOfScope: shareOf(foreign, counts) };
}

function outcomeOf(rows: readonly Decided[]): Outcome {
  const { inScope: turnedAway, outOfScope: caught } = sharesByScope(rows, (row) => !isAccepted(row));
  return {
    accuracy: shareOf(rows, isRight) as number,
    precision: shareOf(rows.filter(isAccepted), isRight),
    turnedAway,
    caught,
  };
}
