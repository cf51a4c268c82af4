import { readSheet, type SheetRow, writeSheet } from '@ood/review';
import { textKey } from '@ood/review/internal';
import { fileStamp } from './file-stamp.ts';
import { inTurn } from './in-turn.ts';

/** By the key of a text: all the rows that it is to have. None removes it. */
export type Edit = Map<string, SheetRow[]>;

/** The sheet on disk. Nothing shows here that is not there, and what another program writes there is kept. */
export class AnswerSheet {
  readonly #file: string;
  readonly #onWarning?: (message: string) => void;
  readonly #inTurn = inTurn();
  #rowsByKey: Edit = new Map();
  #stamp?: string;

  constructor(file: string, onWarning?: (message: string) => void) {
    this.#file = file;
    this.#onWarning = onWarning;
  }

  /** Blank ones included. */
  get rows(): SheetRow[] {
    return [...this.#rowsByKey.values()].flat();
  }

  /** By the key of their text. Of two answers for one text, the later counts. */
  get answers(): Map<string, SheetRow> {
    const answers = new Map<string, SheetRow>();
    for (const [key, rows] of this.#rowsByKey) for (const row of rows) if (row.label !== '') answers.set(key, row);
    return answers;
  }

  rowsOf(key: string): SheetRow[] {
    return this.#rowsByKey.get(key) ?? [];
  }

  /** Reads the file again if something else has written it. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Resolves once the edit is on disk, with the edit that undoes it. */
  apply(edit: Edit): Promise<Edit> {
    return this.#inTurn(async () => {
      await this.#read();
      const inverse: Edit = new Map([...edit.keys()].map((key) => [key, this.rowsOf(key)]));
      const edited: Edit = new Map([...new Map([...this.#rowsByKey, ...edit])].filter(([, rows]) => rows.length > 0));
      await writeSheet(this.#file, [...edited.values()].flat(), { replace: true });
      this.#rowsByKey = edited;
      this.#stamp = fileStamp(this.#file);
      return inverse;
    });
  }

  async #read(): Promise<void> {
    const stamp = fileStamp(this.#file);
    // A file that has gone is written anew from what was last read.
    if (stamp === undefined || stamp === this.#stamp) return;
    const rows = await readSheet(this.#file, { onWarning: this.#onWarning });
    this.#rowsByKey = new Map();
    for (const row of rows) this.#rowsByKey.set(textKey(row.text), [...this.rowsOf(textKey(row.text)), row]);
    this.#stamp = stamp;
  }
}
