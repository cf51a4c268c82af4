import { chooseRows } from './choose-rows.ts';
import { type PlacedExample, toPlaced, withText } from './read-examples.ts';
import { openPath } from './read-rows.ts';
import type { ReadOptions } from './row.ts';

/** A row of an answer sheet. `label` and `suggested` are empty where the sheet has none. */
export interface AnswerRow extends PlacedExample {
  suggested: string;
  /** Every column, by its name in lower case. A repeated name is numbered, and a missing one is such as "column 9". */
  cells: Record<string, string>;
}

/**
 * The rows of sheets that someone was asked to label, in order. Any format of examples will do. Every row that a person
 * wrote is given, even a note with no text, so that a sheet can be written back. A `purpose` keeps only the rows for it.
 */
export async function readAnswers(files: string | readonly string[], options: ReadOptions = {}): Promise<AnswerRow[]> {
  const answers: AnswerRow[] = [];
  for (const file of [files].flat()) {
    const source = { ...options, file, labelled: true, sheet: true };
    const rows = await chooseRows((await openPath(source)).batches, source);
    for (const row of options.purpose ? withText(rows, source) : rows) {
      const { cells = {} } = row;
      answers.push({ ...toPlaced(row), suggested: cells.suggested ?? '', cells });
    }
  }
  return answers;
}
