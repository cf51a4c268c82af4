import { InputError } from '@ood/core/errors';
import { nearestName } from '../names.ts';
import type { ConfidenceCurve } from './confidence.ts';

export interface Thresholds {
  /** The share of valid requests that may be turned away, at least 0 and below 1. */
  falseReject: number;
  /** A text whose two best ranking scores are closer than this is `ambiguous`. 0 turns that off. */
  margin: number;
}

export interface PredictOptions extends Partial<Thresholds> {
  /** Only these may be answered now. A request for another of the model's intents is rejected as `excluded`. */
  intents?: readonly string[];
  /** The length of the ranking. Default 3. */
  top?: number;
  /** For a risky intent, a false-reject rate that holds where it is higher than the general one. */
  strict?: Readonly<Record<string, number>>;
}

export const PREDICT_OPTIONS = ['falseReject', 'margin', 'intents', 'top', 'strict'];

/** When a text is unfamiliar: at a familiarity up to the false-reject rate, or at an `oodScore` from 0 up. */
export type Rule = 'rate' | 'boundary';

/** The part of a model that turns scores into answers. */
export interface StoredPolicy extends Thresholds {
  labels: string[];
  rule: Rule;
  /** The scores of the calibration texts, in ascending order. */
  calibration: Float64Array;
  /** With fewer calibration texts than this, no familiarity is claimed. */
  leastCalibration?: number;
  confidence?: ConfidenceCurve;
}

/** A model's policy, with one call's options. */
export interface Policy extends StoredPolicy {
  top: number;
  allowed?: ReadonlySet<string>;
  strict?: ReadonlyMap<string, number>;
}

export const DEFAULT_THRESHOLDS: Thresholds = { falseReject: 0.1, margin: 0 };
const DEFAULT_TOP = 3;

/** The given thresholds, checked, with those not given taken from `fallback`. */
export function resolveThresholds(given: Partial<Thresholds>, fallback: Thresholds): Thresholds {
  const { falseReject = fallback.falseReject, margin = fallback.margin } = given;
  checkRate(falseReject, 'The false-reject rate');
  if (!Number.isFinite(margin) || margin < 0) throw new InputError(`The margin is a number from 0 up; got ${margin}.`);
  return { falseReject, margin };
}

export function resolvePolicy(stored: StoredPolicy, options: PredictOptions): Policy {
  const { labels, calibration, leastCalibration, confidence } = stored;
  const { top = DEFAULT_TOP, intents, strict } = options;
  if (!Number.isInteger(top) || top < 1) throw new InputError(`"top" is a whole number from 1 up; got ${top}.`);
  const { falseReject, margin } = resolveThresholds(options, stored);
  return {
    labels,
    calibration,
    leastCalibration,
    confidence,
    falseReject,
    margin,
    rule: options.falseReject === undefined ? stored.rule : 'rate',
    top,
    allowed: intents === undefined ? undefined : checkIntents(intents, labels),
    strict: strict === undefined ? undefined : checkStrict(strict, labels),
  };
}

function checkRate(rate: number, name: string): void {
  if (typeof rate !== 'number' || !(rate >= 0 && rate < 1))
    throw new InputError(`${name} is a share, at least 0 and below 1, such as 0.05 for 5%; got ${rate}.`);
}

function checkKnown(intents: Iterable<string>, option: string, labels: readonly string[]): void {
  for (const intent of intents) {
    if (labels.includes(intent)) continue;
    const nearest = JSON.stringify(nearestName(intent, labels).name);
    throw new InputError(
      `Unknown intent ${JSON.stringify(intent)} in "${option}". The nearest known one is ${nearest}.`,
    );
  }
}

function checkIntents(intents: readonly string[], labels: readonly string[]): Set<string> {
  if (!Array.isArray(intents) || intents.length === 0 || intents.some((intent) => typeof intent !== 'string'))
    throw new InputError('"intents" is a list of one or more intents. Leave it out to allow them all.');
  const allowed = new Set<string>(intents);
  checkKnown(allowed, 'intents', labels);
  return allowed;
}

function checkStrict(strict: Readonly<Record<string, number>>, labels: readonly string[]): Map<string, number> {
  // A Map or a list has no such entries, and would make nothing strict.
  if (Object.prototype.toString.call(strict) !== '[object Object]')
    throw new InputError('"strict" gives a rate for each risky intent, such as { "close_account": 0.4 }.');
  const rates = new Map(Object.entries(strict));
  checkKnown(rates.keys(), 'strict', labels);
  for (const [intent, rate] of rates) checkRate(rate, `The rate of ${JSON.stringify(intent)} in "strict"`);
  return rates;
}
