/** A text and the intent that it expresses. */
export interface Example {
  text: string;
  label: string;
  /** The marked parts of the text, in order. Left out where there are none. */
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
}

/** The label of a dataset's rows that belong to none of its classes. */
export const OUT_OF_SCOPE = 'oos';

/** Texts are trimmed. Out-of-scope rows have the label `OUT_OF_SCOPE`, and `train` has none. */
export interface Dataset {
  name: string;
  train: Example[];
  validation: Example[];
  test: Example[];
}
