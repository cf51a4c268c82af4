import { InputError } from '@ood/core/errors';
import { checkOptions } from '../checks/check-options.ts';
import { nearestName } from '../checks/nearest-name.ts';
import {
  all,
  anything,
  between,
  isRecord,
  type Rule,
  type Rules,
  rule,
  string,
  strings,
  whole,
} from '../checks/rules.ts';
import { slotNames } from '../kernel/kernel-state.ts';
import type { ModelData } from '../model/model-data.ts';
import { rate } from './aim.ts';
import { cutAtRate, type Policy } from './policy.ts';

/** What a model stores of a prediction's options. */
export interface Thresholds {
  /** The share of valid requests that may be turned away, at least 0 and below 1. */
  falseReject?: number;
  /** A text whose two best ranking scores are closer than this is `ambiguous`. 0 turns that off. */
  margin?: number;
  /** A false-reject rate of its own for an intent: higher for a risky one, or lower for a harmless one. */
  strict?: Readonly<Record<string, number>>;
}

export interface PredictOptions extends Thresholds {
  /** Only these may be answered now, where `faq/*` is all that start so. A request for another intent is rejected as `excluded`. */
  intents?: readonly string[];
  /** The length of the ranking. Default 3. */
  top?: number;
  /** A text whose `confidence` is lower is rejected as `unsure`. */
  minConfidence?: number;
  /** What the bot has just asked for: `confirmation`, or a slot's name. A new request still gets its intent. */
  expect?: string;
  /** The moment from which "tomorrow" counts, by default the present. A string in ISO 8601 is the time on the user's own clock. */
  now?: Date | string;
}

// A Map or a list has no entries to read, and would make nothing strict.
const strict: Rule = all(rule('a rate for each risky intent, such as { "close_account": 0.4 }', isRecord), (rates) =>
  Object.entries(rates as object)
    .map(([intent, own]) => rate(own, `strict.${intent}`))
    .find(Boolean),
);

export const THRESHOLD_RULES: Rules<Thresholds> = { falseReject: rate, margin: between(0), strict };

/** A date is read on this machine's clock, which is set to the string's time of day. Its offset then says nothing more. */
function toDate(now: Date | string): Date {
  if (now instanceof Date) return now;
  const [, day, time = '12:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)[\d.:Z+-]*)?$/.exec(now) ?? [];
  return new Date(day ? `${day}T${time}` : Number.NaN);
}

const PREDICT_RULES: Rules<PredictOptions & { fallback?: unknown }> = {
  ...THRESHOLD_RULES,
  // `HandOff` checks it.
  fallback: anything,
  intents: all(
    strings,
    rule('one or more intents, or be left out to allow them all', ({ length }: string[]) => length > 0),
  ),
  top: whole(1),
  minConfidence: between(0, 1),
  expect: string,
  now: rule('a Date, or a time such as "2026-03-12T09:30"', (now) => !Number.isNaN(toDate(now).getTime())),
};

/** A model's policy, under one call's options. */
export interface CallPolicy
  extends Pick<Policy, 'cut' | 'margin' | 'calibration' | 'leastCalibration' | 'confidence' | 'scale'> {
  expect?: string;
  now?: Date;
  labels: readonly string[];
  top: number;
  minConfidence: number;
  allowed?: ReadonlySet<string>;
  /** For the intents that do not go by `cut`. */
  ownCuts: ReadonlyMap<string, number>;
}

const DEFAULT_TOP = 3;

export function resolvePolicy(
  model: Pick<ModelData, 'labels' | 'policy'> & Partial<ModelData>,
  options: PredictOptions = {},
): CallPolicy {
  checkOptions(options, PREDICT_RULES);
  const { labels, policy } = model;
  const {
    falseReject,
    margin = policy.margin,
    top = DEFAULT_TOP,
    minConfidence = 0,
    expect,
    now,
    strict = {},
  } = options;
  const { calibration, leastCalibration, confidence, scale } = policy;
  const intents = options.intents?.flatMap((name) => {
    const matching =
      name.endsWith('*') && !labels.includes(name) ? labels.filter((label) => label.startsWith(name.slice(0, -1))) : [];
    return matching.length > 0 ? matching : [name];
  });
  if (expect !== undefined) {
    const valid = ['confirmation', ...slotNames(model as ModelData)];
    if (!valid.includes(expect)) throw InputError.unknown('value of "expect"', expect, valid);
  }
  checkKnown(intents ?? [], 'intents', labels);
  checkKnown(Object.keys(strict), 'strict', labels);
  if (minConfidence > 0 && !confidence) {
    throw new InputError(
      '"minConfidence" needs a model that has seen labelled traffic. Run "ood calibrate" or "ood learn" first.',
    );
  }
  return {
    labels,
    calibration,
    leastCalibration,
    confidence,
    scale,
    expect,
    now: now === undefined ? undefined : toDate(now),
    margin,
    top,
    minConfidence,
    cut: falseReject === undefined ? policy.cut : cutAtRate(policy, falseReject),
    allowed: intents && new Set(intents),
    ownCuts: new Map([
      ...(falseReject === undefined ? policy.lenient : []).map(([intent, cut]) => [labels[intent], cut] as const),
      ...[...policy.strict, ...Object.entries(strict)].map(
        ([intent, own]) => [intent, cutAtRate(policy, own)] as const,
      ),
    ]),
  };
}

export function checkKnown(intents: readonly string[], option: string, labels: readonly string[]): void {
  for (const intent of intents) {
    if (labels.includes(intent)) continue;
    const nearest = JSON.stringify(nearestName(intent, labels).name);
    throw new InputError(
      `Unknown intent ${JSON.stringify(intent)} in "${option}". The nearest known one is ${nearest}.`,
    );
  }
}

/** The least familiarity is 1 / (1 + calibration texts), so too few of them reject nothing, unless the scores have a scale. */
export function warnOfThinCalibration(policy: Pick<Policy, 'calibration' | 'scale'>, falseReject: number): string[] {
  if (falseReject === 0 || cutAtRate(policy, falseReject) < Infinity) return [];
  const needed = Math.ceil(1 / falseReject - 1 - 1e-9);
  return [
    `Too few calibration texts for a false-reject rate of ${falseReject}: it needs ${needed} and has ${policy.calibration.length}, ` +
      'so no text is rejected as unfamiliar. Add examples, or raise the rate.',
  ];
}
