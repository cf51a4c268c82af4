// What a policy is fitted on.
import { argMax } from '../math/vector.ts';
import type { Score } from '../model/score.ts';

/** A labelled text, with the score that it gets from a model that was not trained on it. */
export interface Judged extends Pick<Score, 'oodScore' | 'classScores' | 'vetoed'> {
  key: string;
  /** An index into the labels, or null for out of scope. */
  truth: number | null;
  /** Whether it is one of a fair sample of the traffic. */
  even: boolean;
}

/** A text of the log, under the final model. */
export interface Traffic {
  key: string;
  oodScore: number;
  /** The messages that it stands for. */
  weight: number;
  /** Known only where the text is an example. */
  valid?: boolean;
}

/** The `oodScore`s that a model of the default method gives to four kinds of text, which need no labelled traffic. */
export interface Landmarks {
  /** Its own examples. */
  own: number[];
  /** The same examples, were their intents unknown. */
  rivals: number[];
  /** Built-in texts on many topics. */
  unrelated: number[];
  /** Built-in strings that are no words. */
  nonsense: number[];
}

/** Fewer answers than this say less of the traffic than the examples do. */
export const LEAST_ANSWERS = 10;

/**
 * The prior on how far the log odds of texts that were picked for doubt lie off the traffic's. Left out, such a text has no
 * answer near it, as the rest of the log has, so one that is out of scope scores better than it would there.
 */
export const DOUBT_PRIOR = { mean: -1, precision: 8 };

/** A label-free method names no intent, so accepting a valid request is all that it can get right. */
export function isRightIfAccepted({ truth, classScores }: Judged): boolean {
  return truth !== null && (classScores === undefined || argMax(classScores) === truth);
}

export const isAccepted = ({ vetoed, oodScore }: Judged, cut: number): boolean => !vetoed && oodScore <= cut;

export const isRight = (row: Judged, cut: number): boolean =>
  isAccepted(row, cut) ? isRightIfAccepted(row) : row.truth === null;
