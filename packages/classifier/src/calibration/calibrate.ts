import { InputError } from '@ood/core/errors';
import { falseRejectInterval } from '@ood/metrics';
import type { PredictOptions } from '@ood/runtime';
import {
  decide,
  familiarity,
  type ModelData,
  resolvePolicy,
  resolveThresholds,
  type Score,
  type Thresholds,
} from '@ood/runtime/internal';
import type { EvaluatedRow } from '../evaluate.ts';
import type { Model } from '../model.ts';
import { warnOfThinCalibration } from '../warnings.ts';
import { type Aim, checkAim, chooseRate } from './choose-rate.ts';
import { fitConfidence } from './fit-confidence.ts';

export interface CalibrateOptions extends Partial<Thresholds> {
  /** In place of `falseReject`: takes the rate with the most right answers, or the lowest that gives a precision. */
  aim?: Aim;
}

export const CALIBRATE_OPTIONS = ['falseReject', 'margin', 'aim'];

/** How a threshold does on the calibration rows, in shares from 0 to 1. */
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

export interface Calibration {
  /** The same classifier, with its threshold and `confidence` set from the rows. */
  model: Model;
  inScope: number;
  outOfScope: number;
  /** With 95% confidence, the share of valid requests like these that will be found unfamiliar lies in this range. */
  interval: { low: number; high: number };
  /** The shares of these rows that were unfamiliar before and after. Out of scope is null where there are no such rows. */
  rejected: Record<'before' | 'after', { inScope: number; outOfScope: number | null }>;
  outcome: Record<'before' | 'after', Outcome>;
  /** What other rates would give, in ascending order. */
  trade: (Outcome & { falseReject: number })[];
}

export interface LabelledScore {
  text: string;
  /** Undefined for an empty text. */
  score: Score | undefined;
  truth: string | null;
}

const OTHER_RATES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3];

export function calibrate(
  before: ModelData,
  labelled: readonly LabelledScore[],
  options: CalibrateOptions,
  warn: (message: string) => void,
): Omit<Calibration, 'model'> & { data: ModelData } {
  const { aim } = options;
  if (aim !== undefined) checkAim(aim);
  if (aim !== undefined && options.falseReject !== undefined)
    throw new InputError('Give an aim or a false-reject rate, not both: the aim chooses the rate.');
  if (labelled.length === 0) throw new InputError('There are no examples to calibrate on.');
  const rows = labelled.filter((row): row is LabelledScore & { score: Score } => row.score !== undefined);
  const valid = rows.filter(({ truth }) => truth !== null);
  if (valid.length === 0)
    throw new InputError("No row has the label of one of the model's intents, so none can calibrate it.");

  const answersOf = (data: ModelData, given: PredictOptions = {}): EvaluatedRow[] => {
    const policy = resolvePolicy(data, given);
    return rows.map(({ text, score, truth }) => ({ ...decide(text, score, policy), truth }));
  };
  const calibration = Float64Array.from(valid, ({ score }) => score.oodScore).sort();
  const data: ModelData = {
    ...before,
    ...resolveThresholds(options, before),
    rule: 'rate',
    calibration,
    calibrated: true,
  };
  const lenient = answersOf(data, { falseReject: 0 });
  data.confidence = fitConfidence(lenient);
  if (aim === undefined) {
    for (const message of warnOfThinCalibration(valid.length, data.falseReject)) warn(message);
  } else {
    if (valid.length === rows.length)
      warn(
        'No row is out of scope, so the aim cannot weigh letting such texts through. Add some, as often as they come.',
      );
    const candidates = lenient.filter(isAccepted).map((row) => ({
      familiarity: familiarity(row.oodScore as number, calibration),
      rightIfAccepted: isRight(row),
      outOfScope: row.truth === null,
    }));
    data.falseReject = chooseRate(candidates, aim);
  }

  const [earlier, later] = [answersOf(before), answersOf(data)];
  const rates = OTHER_RATES.filter((rate) => warnOfThinCalibration(valid.length, rate).length === 0);
  return {
    data,
    inScope: valid.length,
    outOfScope: rows.length - valid.length,
    interval: falseRejectInterval({ rows: valid.length, rate: data.falseReject }),
    rejected: { before: unfamiliarShares(earlier), after: unfamiliarShares(later) },
    outcome: { before: outcomeOf(earlier), after: outcomeOf(later) },
    trade: rates.map((falseReject) => ({ falseReject, ...outcomeOf(answersOf(data, { falseReject })) })),
  };
}

const isAccepted = ({ reason }: EvaluatedRow): boolean => reason === 'accepted';
const isValid = ({ truth }: EvaluatedRow): boolean => truth !== null;

/** A label-free method names no intent, so accepting a valid request is all that it can get right. */
function isRight(row: EvaluatedRow): boolean {
  return isAccepted(row) ? isValid(row) && (row.bestGuess === null || row.label === row.truth) : !isValid(row);
}

function shareOf(rows: readonly EvaluatedRow[], counts: (row: EvaluatedRow) => boolean): number | null {
  return rows.length > 0 ? rows.filter(counts).length / rows.length : null;
}

function sharesByScope(
  rows: readonly EvaluatedRow[],
  counts: (row: EvaluatedRow) => boolean,
): Calibration['rejected']['after'] {
  const foreign = rows.filter((row) => !isValid(row));
  return { inScope: shareOf(rows.filter(isValid), counts) as number, outOfScope: shareOf(foreign, counts) };
}

function unfamiliarShares(rows: readonly EvaluatedRow[]): Calibration['rejected']['after'] {
  return sharesByScope(rows, ({ reason }) => reason === 'unfamiliar');
}

function outcomeOf(rows: readonly EvaluatedRow[]): Outcome {
  const { inScope: turnedAway, outOfScope: caught } = sharesByScope(rows, (row) => !isAccepted(row));
  return {
    accuracy: shareOf(rows, isRight) as number,
    precision: shareOf(rows.filter(isAccepted), isRight),
    turnedAway,
    caught,
  };
}
