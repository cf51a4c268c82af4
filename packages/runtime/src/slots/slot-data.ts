import type { InvertedIndex } from '../head/inverted-index.ts';
import type { Matrix } from '../math/matrix.ts';

export const SLOT_TYPES = ['number', 'amount', 'date', 'email'] as const;
export const DATE_LANGUAGES = [
  'en',
  'en-GB',
  'de',
  'es',
  'fr',
  'id',
  'it',
  'ja',
  'nl',
  'pt',
  'ru',
  'sv',
  'uk',
  'zh',
] as const;

/** What a slot's words look like. It has one of `values`, `pattern` and `type`. */
export interface SlotDeclaration {
  /** Each value with its synonyms, or just the values. */
  values?: Readonly<Record<string, readonly string[] | null>> | readonly string[];
  /** A regular expression in RE2's syntax, which matches whole words. */
  pattern?: string;
  type?: (typeof SLOT_TYPES)[number];
  /** The language of a date, such as `de` or `en-GB`. By default it is the one that reads most of the examples' dates. */
  language?: (typeof DATE_LANGUAGES)[number];
  /** Which "Friday" or "12 March" is meant. Default `future`. */
  prefer?: 'future' | 'past';
}

export type SlotDeclarations = Readonly<Record<string, SlotDeclaration>>;

/** A slot of a message. */
export interface FoundSlot<Name extends string = string> {
  name: Name;
  /** `prediction.text.slice(start, end)` */
  text: string;
  /** A list's value, a number, a date in ISO 8601, or else the words. Null where the words are not of the slot's type. */
  value: string | number | null;
  /** Of an amount that names one, as an ISO 4217 code. */
  currency?: string;
  start: number;
  end: number;
}

/** From `start` up to `end`, in characters or in words. `slot` is a place in the model's list. */
export interface Span {
  slot: number;
  start: number;
  end: number;
}

export interface StoredSlot {
  name: string;
  declared: SlotDeclaration | null;
  /** The intents whose examples mark it. */
  intents: number[];
  /** Some of its marks are not what it is declared as. */
  isOpen: boolean;
  /** Its intents' examples leave some of its matches unmarked, so only the tagger can tell which one is meant. */
  isChosen: boolean;
  hasDigits: boolean;
  /** What a second span of it in one text costs, in log odds. */
  repeatCost: number;
}

/** In words. */
export const LONGEST_SPAN = 40;
/** A word is inside a span, its first or its last, or just before or after it. */
export const ROLES = 5;
/** Spans of this many words or more share a weight. */
export const LENGTHS = 6;

/** It scores a word for each slot and role. Rows are in that order, after those that all slots share. */
export interface Tagger {
  /** Within a slot's rows the weights lie by column, and then by role. */
  dense: Matrix;
  sparse: InvertedIndex;
  /** [1 + slots, lengths] */
  lengths: Matrix;
}

export interface SlotValues {
  /** The direction of each slot's values, and then those of other kinds of thing. Zeros for a slot of numbers or dates. */
  kinds: Matrix;
  /** For each slot, the row of the other kind that is nearest to its values. */
  families: number[];
  /** For each slot, words that can take a value's place and favour no intent, such as "order" for a product. */
  standIns: string[][];
  /** A filter of the examples' unmarked words. */
  vocabulary: Uint8Array;
}

/** What a model knows of slots. Of the marked words it holds hashes, and no text. */
export interface SlotData {
  slots: StoredSlot[];
  /** The phrases that the examples mark. A row is a slot. */
  marked: InvertedIndex;
  /** What some of them stand for: a slot, a phrase's key, and the value. */
  synonyms: [slot: number, key: number, value: string][];
  /** In words: no span is longer. */
  longest: number;
  tagger: Tagger | null;
  values: SlotValues;
  /** A text with a higher `oodScore` is read again without its values. */
  doubtful: number;
  /** That reading holds if its `oodScore` is below this. */
  convincing: number;
  /** No stand-in is tried if the text's `oodScore` is above this with a gap in the value's place. */
  hopeless: number;
}
