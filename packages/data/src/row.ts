export interface ReadOptions {
  /** The column or key that holds the texts: its name in any case, or its number from 1. */
  textColumn?: string;
  /** The same for the labels. */
  labelColumn?: string;
  /** False if a table has no header row. Its columns are then text, label, unless they are given. */
  header?: boolean;
  /** `train` (the default) leaves out the rows that a file marks as test. `test` takes just those, if there are any. */
  purpose?: 'train' | 'test';
  /** Which language to take from an export that has several, such as `en` or `pt-BR`. */
  language?: string;
  /** As in `train`. An export's fallback examples get a label that matches, and by default `out_of_scope`. */
  unknownLabels?: readonly string[];
  /** By default `console.warn`. */
  onWarning?: (message: string) => void;
}

/** What the reader of one file is told. */
export interface Source extends ReadOptions {
  file: string;
  /** False when only the texts are wanted. */
  labelled: boolean;
  /** Whether rows should carry their `cells`. */
  allCells?: boolean;
  /** Whether this is a zip's content. */
  zipped?: boolean;
}

/** Finding a line in JSON takes a second pass, so it is put off until it is needed. */
export type Line = number | (() => number);

/** What every format is read into. Text and label are trimmed, and empty where the file has none. */
export interface FileRow {
  text: string;
  label: string;
  file: string;
  line: Line;
  language?: string;
  /** The export's default language. */
  mainLanguage?: string;
  /** The file holds this row back for testing. */
  test?: boolean;
  /** Placeholders that have no values, so that their names stand in the text. */
  unfilled?: string[];
  /** No example, only word that the intent exists, so that it is missed if it has none. */
  declaration?: boolean;
  /** Every column, by its name in lower case. */
  cells?: Record<string, string>;
}

/** Batches may be empty. They are lazy where a few bytes can stand for many rows. */
export type Batches = AsyncIterable<Iterable<FileRow>>;
