export interface ReadOptions {
  /** The column or key that holds the texts: its name in any case, or its number from 1. */
  textColumn?: string;
  /** The same for the labels. */
  labelColumn?: string;
  /** False if a table has no header row. Its columns are then text, label, unless they are given. */
  header?: boolean;
  /** From an nlp.js corpus, `train` (the default) takes the utterances, and `test` the tests if it has any. */
  purpose?: 'train' | 'test';
  /** Which language to take from an export that has several, such as `en` or `pt-BR`. */
  language?: string;
  onWarning?: (message: string) => void;
}

/** What the reader of one file is told. */
export interface Source extends ReadOptions {
  file: string;
  /** False when only the texts are wanted. */
  labelled: boolean;
}

/** Finding a line in JSON takes a second pass, so it may be put off until a message needs it. */
export type Line = number | (() => number | undefined);

/** What every format is read into. Both cells are trimmed, and empty where the file has none. */
export interface Row {
  text: string;
  label: string;
  line: Line;
}
