import { readSheet, type SheetRow } from '@ood/review';
import { addAnswers, type SheetAnswer } from '@ood/review/sheet';
import { textKey } from '@ood/runtime/examples';
import { fileStamp } from './file-stamp.ts';
import { inTurn } from './in-turn.ts';

interface Options {
  /** The files that its texts come from. The sheet is as private as they are. */
  madeFrom: string[];
  redact?: boolean;
  onWarning?: (message: string) => void;
}

/** The sheet on disk. Nothing shows here that is not there, and what another program writes there is kept. */
export class AnswerSheet {
  /** Blank ones included. */
  rows: SheetRow[] = [];
  /** By the key of their text. Of two answers for one text, the later counts. */
  answers: ReadonlyMap<string, SheetRow> = new Map();
  /** Of the file, as it was last read. */
  stamp?: string;
  readonly #file: string;
  readonly #options: Options;
  readonly #inTurn = inTurn();
  readonly #warnings = new Set<string>();

  constructor(file: string, options: Options) {
    this.#file = file;
    this.#options = options;
  }

  /** Reads the file again if it has been written. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Resolves once the answers are on disk, with those that undo them. */
  add(answers: readonly SheetAnswer[]): Promise<SheetAnswer[]> {
    const { madeFrom } = this.#options;
    return this.#inTurn(async () => {
      // A file that has gone is written anew from what was last read.
      if (fileStamp(this.#file) === undefined) await addAnswers(this.#file, [...this.answers.values()], { madeFrom });
      const undoing = await addAnswers(this.#file, answers, { madeFrom });
      await this.#read();
      return undoing;
    });
  }

  async #read(): Promise<void> {
    const stamp = fileStamp(this.#file);
    if (stamp !== undefined && stamp !== this.stamp) {
      this.rows = await readSheet(this.#file, {
        redact: this.#options.redact,
        onWarning: (message) => this.#warnOnce(message),
      });
      this.answers = new Map(this.rows.filter(({ label }) => label !== '').map((row) => [textKey(row.text), row]));
    }
    this.stamp = stamp;
  }

  #warnOnce(message: string): void {
    if (!this.#warnings.has(message)) (this.#options.onWarning ?? console.warn)(message);
    this.#warnings.add(message);
  }
}
