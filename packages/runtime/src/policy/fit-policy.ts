import { InputError } from '@ood/core/errors';
import type { Rules } from '../checks/rules.ts';
import { deviation } from '../math/vector.ts';
import { type Aim, aim as aimRule, precisionOf, rateOf } from './aim.ts';
import { alignWithLog, calibrationScores } from './calibration-scores.ts';
import { cutForAccuracy, cutForPrecision } from './choose-cut.ts';
import { isAccepted, type Judged, LEAST_ANSWERS, type Traffic } from './evidence.ts';
import { lenientCuts } from './first-threshold.ts';
import { fitConfidence } from './fit-confidence.ts';
import { cutAtRate, type Policy, type Scale, type ThresholdSource, USUAL_RATE } from './policy.ts';
import { checkKnown, THRESHOLD_RULES, type Thresholds, warnOfThinCalibration } from './predict-options.ts';

export interface AimOptions extends Thresholds {
  /** What the threshold is set for. By default the model's own aim, which at first is `accuracy`. */
  aim?: Aim;
}

export const AIM_RULES: Rules<AimOptions> = { ...THRESHOLD_RULES, aim: aimRule };

/** The part of a policy that the user chooses. */
export type Wishes = Pick<Policy, 'aim' | 'margin' | 'strict'>;

export function resolveWishes(given: AimOptions, earlier: Wishes, labels: readonly string[]): Wishes {
  const { falseReject, margin = earlier.margin, strict = {} } = given;
  if (given.aim !== undefined && falseReject !== undefined)
    throw new InputError('Give an aim or a false-reject rate, not both: a rate is one of the aims.');
  checkKnown(Object.keys(strict), 'strict', labels);
  const kept = earlier.strict.filter(([intent]) => labels.includes(intent));
  return {
    aim: falseReject === undefined ? (given.aim ?? earlier.aim) : { falseReject },
    margin,
    strict: [...new Map([...kept, ...Object.entries(strict)])].sort(),
  };
}

export interface Evidence {
  /** Valid texts that the model was not trained on, and where they are from. */
  valid: readonly Judged[];
  from: Extract<ThresholdSource['from'], 'examples' | 'validation' | 'calibration' | 'answers'>;
  /** Labelled traffic. */
  answers: readonly Judged[];
  log?: readonly Traffic[];
  scale: Scale | null;
}

/** Fewer scores than the usual rate needs say next to nothing of how familiar a text is. */
const LEAST_CALIBRATION = 9;
/** Texts that were picked for doubt are no sample of the traffic, so they count for less in `confidence`. */
const DOUBT_WEIGHT = 0.25;
/** Where scores have no scale, the log odds of being valid fall by about this much for each of their standard deviations. */
const FALL_PER_DEVIATION = 3.5;

/** Sets the threshold for an aim. Training, calibration and learning all end here. */
export function fitPolicy(evidence: Evidence, wishes: Wishes, warn: (message: string) => void): Policy {
  const { answers, scale } = evidence;
  const { aim } = wishes;
  const log = isWeighable(evidence) ? evidence.log : undefined;
  const calibration = log
    ? calibrationScores(alignWithLog(answers, log), log)
    : Float64Array.from(evidence.valid, ({ oodScore }) => oodScore).sort();

  // With neither a scale nor a stranger, nothing tells where the mistakes are fewest, and the usual rate stands in.
  const isBlind = !scale && aim !== null && !answers.some(({ truth }) => truth === null);
  const rate = rateOf(aim) ?? (isBlind && !(precisionOf(aim) && answers.length > 0) ? USUAL_RATE : undefined);
  for (const message of rate ? warnOfThinCalibration({ calibration, scale }, rate) : []) warn(message);
  const { cut, bound } = chooseCut({ ...evidence, log }, calibration, rate === undefined ? aim : { falseReject: rate });

  const sample = answers.filter(({ even, truth }) => even && truth !== null);
  const beyond = calibration.filter((score) => score > cut).length;
  return {
    ...wishes,
    cut,
    lenient: scale && aim === 'accuracy' && answers.length === 0 ? lenientCuts(evidence.valid, scale) : [],
    falseReject: aim === null ? null : (rate ?? beyond / (calibration.length + 1)),
    calibration,
    leastCalibration: LEAST_CALIBRATION,
    scale,
    confidence: fitConfidence(answers.map((answer) => ({ ...answer, weight: answer.even ? 1 : DOUBT_WEIGHT }))),
    source: {
      from: log ? 'log' : evidence.from,
      rate: rate ?? null,
      answers: answers.length,
      valid: sample.length,
      turnedAway: sample.filter((answer) => !isAccepted(answer, cut)).length,
      precisionBound: bound ?? null,
    },
  };
}

function isWeighable({ answers, log = [] }: Evidence): boolean {
  const mayBeValid = log.filter(({ valid }) => valid !== false);
  return Math.min(mayBeValid.length, answers.length) >= LEAST_ANSWERS && answers.some(({ truth }) => truth !== null);
}

function chooseCut(
  { answers, log, scale }: Evidence,
  calibration: Float64Array,
  aim: Aim | null,
): { cut: number; bound?: number } {
  // By a method's own boundary, a score of 0 is out already.
  if (aim === null) return { cut: -Number.MIN_VALUE };
  const [rate, precision] = [rateOf(aim), precisionOf(aim)];
  if (rate !== undefined) return { cut: cutAtRate({ calibration, scale }, rate) };
  const guess = scale ?? {
    cut: Math.min(cutAtRate({ calibration, scale }, USUAL_RATE), calibration[calibration.length - 1]),
    unit: deviation(answers.map(({ oodScore }) => oodScore)) / FALL_PER_DEVIATION || 1,
  };
  const { cut, bound } = precision
    ? cutForPrecision(answers, log, precision, guess)
    : { cut: cutForAccuracy(answers, guess), bound: undefined };
  return { cut: Math.min(cut, scale?.far ?? Infinity), bound: answers.length > 0 ? bound : undefined };
}
