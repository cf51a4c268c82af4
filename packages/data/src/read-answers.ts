import { chooseRows } from './choose-rows.ts';
import { type PlacedExample, toPlaced, withText } from './read-examples.ts';
import { openPath } from './read-rows.ts';
import type { ReadOptions } from './row.ts';

/** A row of an answer sheet. `label` and `suggested` are empty where the sheet has none. */
export interface AnswerRow extends PlacedExample {
  suggested: string;
  /** Every column, by its name in lower case. */
  cells: Record<string, string>;
}

/** The rows of sheets that someone was asked to label, in order, answered or not. Any format of examples will do. */
export async function readAnswers(files: string | readonly string[], options: ReadOptions = {}): Promise<AnswerRow[]> {
  const answers: AnswerRow[] = [];
  for (const file of [files].flat()) {
    const source = { ...options, file, labelled: true, allCells: true };
    for (const row of withText(await chooseRows((await openPath(source)).batches, source), source)) {
      const { cells = {} } = row;
      answers.push({ ...toPlaced(row), suggested: cells.suggested ?? '', cells });
    }
  }
  return answers;
}
