import { InputError } from '@ood/core';
import { familiarity } from '@ood/detectors';
import { topIndices } from '@ood/engine';
import type { NearestExample, Score } from './method.ts';

export interface Prediction {
  text: string;
  /** The intent, or null when the text is rejected or the method is label-free. */
  label: string | null;
  /** The likeliest intent, rejected or not. Null for an empty text and for label-free methods. */
  bestGuess: string | null;
  reason: 'accepted' | 'unfamiliar' | 'ambiguous' | 'empty';
  /** The method's own score; higher is more out of domain. */
  oodScore: number | null;
  /** Valid requests spread evenly from 0 to 1. It is not the chance of being right. */
  familiarity: number | null;
  /** Whether only the start of the text was read. */
  truncated: boolean;
  /** The three likeliest intents. */
  ranking: { label: string; score: number }[];
  /** The three most similar training examples, if the method keeps any. */
  nearest: NearestExample[];
}

export interface Thresholds {
  /** The share of valid requests that may be turned away, at least 0 and below 1. */
  falseReject: number;
  /** A text whose two best ranking scores are closer than this is `ambiguous`. 0 turns that off. */
  margin: number;
}

/** When a text is unfamiliar: at a familiarity up to the false-reject rate, or at an `oodScore` from 0 up. */
export type Rule = 'rate' | 'boundary';

export const DEFAULT_THRESHOLDS: Thresholds = { falseReject: 0.1, margin: 0 };
const SHOWN = 3;

/** The given thresholds, checked, with those not given taken from `fallback`. */
export function resolveThresholds(given: Partial<Thresholds>, fallback: Thresholds): Thresholds {
  const { falseReject = fallback.falseReject, margin = fallback.margin } = given;
  if (typeof falseReject !== 'number' || !(falseReject >= 0 && falseReject < 1)) {
    throw new InputError(
      `The false-reject rate is a share, at least 0 and below 1, such as 0.05 for 5%; got ${falseReject}.`,
    );
  }
  if (!Number.isFinite(margin) || margin < 0) throw new InputError(`The margin is a number from 0 up; got ${margin}.`);
  return { falseReject, margin };
}

interface Policy extends Thresholds {
  rule: Rule;
  labels: readonly string[];
  /** In ascending order. */
  calibration: Float64Array;
}

export function isUnfamiliar(oodScore: number, { rule, calibration, falseReject }: Policy): boolean {
  return rule === 'boundary' ? oodScore >= 0 : familiarity(oodScore, calibration) <= falseReject;
}

/** Turns a score into an answer. An empty text has no score. */
export function decide(text: string, score: Score | undefined, policy: Policy): Prediction {
  if (!score) {
    const nothing = { label: null, bestGuess: null, reason: 'empty', oodScore: null, familiarity: null } as const;
    return { text, ...nothing, truncated: false, ranking: [], nearest: [] };
  }
  const { oodScore, classScores = [], nearest = [], truncated = false } = score;
  const ranking = topIndices(classScores, SHOWN).map((index) => ({
    label: policy.labels[index],
    score: classScores[index],
  }));
  const bestGuess = ranking[0]?.label ?? null;
  let reason: Prediction['reason'] = 'accepted';
  if (isUnfamiliar(oodScore, policy)) reason = 'unfamiliar';
  else if (ranking.length > 1 && ranking[0].score - ranking[1].score < policy.margin) reason = 'ambiguous';
  const label = reason === 'accepted' ? bestGuess : null;
  return {
    text,
    label,
    bestGuess,
    reason,
    oodScore,
    familiarity: familiarity(oodScore, policy.calibration),
    truncated,
    ranking,
    nearest: nearest.slice(0, SHOWN),
  };
}
