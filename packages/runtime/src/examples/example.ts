import type { SlotDeclarations } from '../slots/slot-data.ts';

/**
 * Where an example came from, if the owner did not write it. The first three are users' messages: one of an `even`
 * sample of the traffic, one that was picked for `doubt`, or any other `answer`. A `written` one only helps the fit, as an
 * intent's description does, and never sets the threshold.
 */
export const ORIGINS = ['even', 'doubt', 'answer', 'written'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A text and the intent that it expresses. */
export interface Example<Label extends string = string> {
  text: string;
  label: Label;
  origin?: Origin;
  /** The language model that gave the label. A person's label outranks it. */
  by?: string;
  /** The marked parts of the text, in order. Without this list, the text is searched for marks such as `[$20](amount)`. */
  slots?: Slot[];
}

/** A part of a text that a bot needs, such as an amount: `text.slice(start, end)`. */
export interface Slot {
  /** Its role where it has one, and otherwise its entity. */
  name: string;
  start: number;
  end: number;
  /** What the words stand for, where they are a synonym. */
  value?: string;
  /** Other words for the same value. */
  synonyms?: string[];
}

/** An example that may know where it was read, for messages about it. */
export interface PlacedExample extends Example {
  file?: string | null;
  line?: number | null;
}

export const isUsersMessage = (origin: Origin | undefined): boolean => origin !== undefined && origin !== 'written';

/** Whether it was picked by its score, and so tells what texts with such a score are. */
export const tellsOfTraffic = (origin: Origin | undefined): boolean => origin === 'even' || origin === 'doubt';

export interface TrainingRow {
  text: string;
  /** An index into `labels`. */
  label: number;
  /** How often the text was given with this label. */
  count: number;
}

/** Checked, trimmed and sorted, so the order of the user's rows cannot matter. */
export interface TrainingData {
  labels: string[];
  /** Distinct rows. Every label has at least one. */
  rows: TrainingRow[];
  /** Texts that belong to no intent. Empty unless the method `usesNegatives`. */
  negatives: string[];
  /** Valid rows that are not trained on, for choosing a checkpoint. May be empty. */
  validation: TrainingRow[];
  /** By text, for the rows and negatives that have one. */
  origins: ReadonlyMap<string, Origin>;
  /** By text, the language model that labelled it. */
  teachers?: ReadonlyMap<string, string>;
  /** The slots that each text marks, for those that have a list of them. */
  marks?: ReadonlyMap<string, Slot[]>;
  slots?: SlotDeclarations;
  /** The texts that will be scored. Only the bench gives them, and only for `vocabulary=all-splits`. */
  heldOutTexts?: readonly string[];
  seed: number;
}
