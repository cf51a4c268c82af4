import type { Several } from '../requests/several.ts';
import type { SlotFinder } from '../slots/find-slots.ts';
import type { FoundSlot } from '../slots/slot-data.ts';

export interface NearestExample {
  text: string;
  label: string;
  similarity: number;
}

/** Why the reader turns a text away, whatever its score. */
export type Because =
  'refusal' | 'opposite' | 'question' | 'report' | 'smallTalk' | 'unsure' | 'settled' | 'unreadable';

export interface Score {
  /** Higher is more out of domain. */
  oodScore: number;
  /** One for each label, higher for a likelier one. A label-free method gives none. */
  classScores?: ArrayLike<number>;
  nearest?: NearestExample[];
  /** Whether some of the text went unread. */
  truncated?: boolean;
  /** The text that was scored, where it is not the one given. */
  readAs?: string;
  /** Why the text is unfamiliar whatever the threshold. */
  vetoed?: Because;
  slots?: FoundSlot[];
}

export interface WordShare {
  /** A word, or null for the end of the sentence. */
  word: string | null;
  /** Its part of `oodScore`. */
  share: number;
}

export interface Scorer {
  /** What it computes on, for the record. */
  backend: string;
  /** The texts are trimmed and not empty. A text's score must not depend on the others. */
  score(texts: readonly string[], now?: Date): Promise<Score[]>;
  slotFinder?(): Promise<SlotFinder>;
  /** Given where a message is to be searched for several requests. */
  several?: Several;
  explain?(text: string): Promise<WordShare[]>;
  /** Frees what the garbage collector cannot. */
  dispose?(): Promise<void>;
}

/** The score that a training row would have had, had it been left out. */
export interface LeftOutScore extends Score {
  /** An index into the training rows, and then on into the negatives. */
  row: number;
}
