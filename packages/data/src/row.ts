import type { Slot } from './example.ts';
import type { Folder, Input } from './input.ts';

export interface ReadOptions {
  /** The column or key that holds the texts: its name in any case, its number from 1, or in JSON a path such as `data.text`. */
  textColumn?: string;
  /** The same for the labels. */
  labelColumn?: string;
  /** The label of the rows that have none, such as `out_of_scope`. Without it, such a row is an error. */
  blankLabel?: string;
  /** The format's name, such as `csv` or `lines`, where a file's content suggests another. */
  format?: string;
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
  /** Leaves out the lines of the server's log that answered a question of the bot's. */
  onlyRequests?: boolean;
  /** A sheet of answers, of which every row and cell is wanted. */
  sheet?: boolean;
  /** The zip that the file is in. */
  zip?: Folder;
  /** Rasa's, from each text in lower case to its value. The readers add to it. */
  synonyms?: Map<string, string>;
  /** The absolute paths that the user gave. */
  named?: ReadonlySet<string>;
  /** The absolute paths of the .lu files that have been read, since they may refer to each other. */
  visited?: Set<string>;
}

/** Finding a line in JSON takes a second pass, so it is put off until it is needed. */
export type Line = number | (() => number);

/** What every format is read into. Text and label are trimmed, and empty where the file has none. */
export interface FileRow {
  text: string;
  label: string;
  file: string;
  line: Line;
  slots?: Slot[];
  /** A column `origin` says that a language model wrote it. */
  written?: boolean;
  /** The text is not to be searched for markup: it is a user's message, or its markup has been read. */
  literal?: boolean;
  language?: string;
  /** The export's default language. */
  mainLanguage?: string;
  /** The file holds this row back for testing. */
  test?: boolean;
  /** Placeholders that have no values, so that their names stand in the text. */
  unfilled?: string[];
  /** No example, only word that the intent exists, so that it is missed if it has none. */
  declaration?: boolean;
  /** Its intent is matched only at some point of a dialogue. */
  followUp?: boolean;
  /** Its format is Rasa's, where the label `a+b` means both intents. */
  mayCombine?: boolean;
  /** Every column, by its name in lower case. */
  cells?: Record<string, string>;
}

/** Batches may be empty. They are lazy where a few bytes can stand for many rows. */
export type Batches = AsyncIterable<Iterable<FileRow>>;

/** Reads a file of any format. It is handed to the readers of zips and folders, which would otherwise import their caller. */
export type ReadFile = (input: Input, source: Source) => Batches;
