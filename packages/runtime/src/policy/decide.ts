import type { HandedOver } from '../fallback/fallback.ts';
import { topIndices } from '../math/vector.ts';
import type { Because, NearestExample, Score } from '../model/score.ts';
import type { FoundSlot } from '../slots/slot-data.ts';
import { confidenceEvidence, confidenceOf } from './confidence.ts';
import { familiarity } from './familiarity.ts';
import type { CallPolicy } from './predict-options.ts';

/** What a model makes of one text, be it a whole message or one request in it. */
export interface Verdict<Intent extends string = string, Slot extends FoundSlot = FoundSlot> {
  text: string;
  /** The intent, or null when the text is rejected or the method is label-free. */
  label: Intent | null;
  /** The likeliest intent, rejected or not. Null for an empty text and for label-free methods. */
  bestGuess: Intent | null;
  /** Only a call that gives `intents` can get `excluded`; likewise `minConfidence` and `unsure`, and `expect` and `reply`. */
  reason: 'accepted' | 'unfamiliar' | 'ambiguous' | 'excluded' | 'unsure' | 'reply' | 'empty';
  /** Why the reader turned it away. Null where it did not, and so where the score alone was too low. */
  because: Because | null;
  /** The method's own score; higher is more out of domain. */
  oodScore: number | null;
  /**
   * Valid requests spread evenly from 0 to 1. It is not the chance of being right. Null for an empty text, and where the
   * model had too few examples to tell.
   */
  familiarity: number | null;
  /** The chance that `bestGuess` is the right answer. Null until the model has seen labelled traffic. */
  confidence: number | null;
  /** The text that was scored, where the reader changed it. */
  readAs: string | null;
  /** Whether some of the text went unread. */
  truncated: boolean;
  /** The likeliest intents: three, or as many as `top` asks for. */
  ranking: { label: Intent; score: number }[];
  /** The three most similar training examples, if the model keeps any. */
  nearest: NearestExample[];
  /** The parts of the text that a bot needs, in order. For a rejected text they are those of `bestGuess`. */
  slots: Slot[];
  /** What the text answers, under `expect: 'confirmation'`. Null where it is no answer. */
  reply: 'yes' | 'no' | 'unsure' | null;
  /** The intents to offer the user, when the text is rejected or close. */
  suggestions: Intent[];
}

/** One request of a message. Its `text` is the message's `text.slice(start, end)`. */
export interface RequestVerdict<Intent extends string = string, Slot extends FoundSlot = FoundSlot>
  extends Verdict<Intent, Slot> {
  start: number;
  end: number;
}

export interface Prediction<Intent extends string = string, Slot extends FoundSlot = FoundSlot>
  extends Verdict<Intent, Slot>,
    Partial<HandedOver> {
  /** Each request in the message, in order, rejected ones included. Most messages have one, and an empty one has none. */
  requests: RequestVerdict<Intent, Slot>[];
}

const NEAREST_SHOWN = 3;

/** Turns a score into an answer. An empty text has no score. */
export function decide(text: string, score: Score | undefined, policy: CallPolicy): Verdict {
  if (!score) {
    const nothing = { oodScore: null, familiarity: null, confidence: null, readAs: null, truncated: false };
    return {
      text,
      label: null,
      bestGuess: null,
      reason: 'empty',
      because: null,
      ...nothing,
      ranking: [],
      nearest: [],
      slots: [],
      reply: null,
      suggestions: [],
    };
  }
  const { oodScore, classScores = [], nearest = [], truncated = false, readAs = null, vetoed } = score;
  const { labels, calibration, top, allowed } = policy;
  const ranking = topIndices(classScores, Math.max(top, 2)).map((index) => ({
    label: labels[index],
    score: classScores[index],
  }));
  const bestGuess = ranking[0]?.label ?? null;
  const curve = ranking.length > 1 && policy.confidence;
  const confidence = curve ? confidenceOf(curve, confidenceEvidence(oodScore, classScores)) : null;

  let reason: Verdict['reason'] = 'accepted';
  if (vetoed || oodScore > (policy.ownCuts.get(bestGuess) ?? policy.cut)) reason = 'unfamiliar';
  else if (allowed && !allowed.has(bestGuess)) reason = 'excluded';
  else if (policy.margin > 0 && leadOf(classScores, policy) < policy.margin) reason = 'ambiguous';
  else if ((confidence ?? 1) < policy.minConfidence) reason = 'unsure';

  return {
    text,
    label: reason === 'accepted' ? bestGuess : null,
    bestGuess,
    reason,
    because: vetoed ?? null,
    oodScore,
    familiarity: calibration.length < policy.leastCalibration ? null : familiarity(oodScore, calibration),
    confidence,
    readAs,
    truncated,
    ranking: ranking.slice(0, top),
    nearest: nearest.slice(0, NEAREST_SHOWN),
    slots: [],
    reply: null,
    suggestions: [],
  };
}

/** How far the best intent is ahead of the next one that may be answered. */
function leadOf(classScores: ArrayLike<number>, { labels, allowed }: CallPolicy): number {
  const scores = Array.from(classScores).filter((_, index) => allowed?.has(labels[index]) ?? true);
  const [best, second] = topIndices(scores, 2);
  return second === undefined ? Infinity : scores[best] - scores[second];
}
