import type { Aim } from './aim.ts';
import type { ConfidenceCurve } from './confidence.ts';
import { scoreAtRate } from './familiarity.ts';

/** The part of a model that turns scores into answers. */
export interface Policy {
  /** Null where the method's own boundary decides. */
  aim: Aim | null;
  /** A text with a higher `oodScore` is unfamiliar. */
  cut: number;
  /** Open-ended intents, by their place in the labels, which have a more lenient cut until traffic has been seen. */
  lenient: [intent: number, cut: number][];
  /** The share of texts like the calibration texts that the cut turns away. Null for a method's own boundary. */
  falseReject: number | null;
  margin: number;
  /** Intents that have a false-reject rate of their own. */
  strict: [intent: string, rate: number][];
  /** The scores of valid texts that the model was not trained on, in ascending order. */
  calibration: Float64Array;
  /** With fewer calibration texts than this, no familiarity is claimed. */
  leastCalibration: number;
  scale: Scale | null;
  confidence: ConfidenceCurve | null;
  source: ThresholdSource;
}

/** What the default method's scores mean, before any traffic has been seen. */
export interface Scale {
  /** Where a valid request and an unknown one are about as likely. */
  cut: number;
  /** The change in score that changes the log odds between those two by 1. */
  unit: number;
  /** A text with a higher score is unrelated to every example. */
  far: number;
}

export const SOURCES = ['examples', 'validation', 'calibration', 'answers', 'log'] as const;

export interface ThresholdSource {
  /** Left-out examples; the rows of `validation` or `calibrate`; answers from sheets; or those and the log that they weigh. */
  from: (typeof SOURCES)[number];
  /** The false-reject rate that it was set at: the aim's, or the usual one while nothing shows where the aim lies. */
  rate: number | null;
  /** How many labelled texts of the traffic it rests on. */
  answers: number;
  /** How many of them are valid requests and a fair sample, and how many of those the cut turns away. */
  valid: number;
  turnedAway: number;
  /** Under an aim of precision, the lower bound that labelled traffic gives it, or the highest of any cut if that is too low. */
  precisionBound: number | null;
}

/** The rate that the scale's cut stands for, where there are too few calibration texts to measure any. */
export const USUAL_RATE = 0.1;

/** The cut that turns away a share of valid requests. At any rate above 0, it also turns away far texts. */
export function cutAtRate({ calibration, scale }: Pick<Policy, 'calibration' | 'scale'>, rate: number): number {
  const measured = scoreAtRate(calibration, rate);
  if (rate === 0 || !scale) return measured;
  const guessed = scale.cut + scale.unit * Math.log(USUAL_RATE / rate);
  return Math.min(scale.far, measured < Infinity ? measured : guessed);
}
