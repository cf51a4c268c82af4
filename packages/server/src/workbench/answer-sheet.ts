import { readSheet, type SheetRow } from '@ood/review';
import { addAnswers, type SheetAnswer } from '@ood/review/sheet';
import { textKey } from '@ood/runtime/examples';
import { fileStamp } from './file-stamp.ts';
import { inTurn } from './in-turn.ts';

interface Options {
  /** The files that its texts come from. The sheet is as private as they are. */
  madeFrom: string[];
  redact?: boolean;
  /** In a project, the label that an answer has today. The file keeps the one that was written. */
  rename?: (label: string) => string;
  onWarning?: (message: string) => void;
}

/** The sheet on disk. Nothing shows here that is not there, and what another program writes there is kept. */
export class AnswerSheet {
  /** Blank ones included. */
  rows: SheetRow[] = [];
  /** By the key of their text. Of two answers for one text, a person's counts, and then the later. */
  answers: ReadonlyMap<string, SheetRow> = new Map();
  /** Of the file, as it was last read. */
  stamp?: string;
  /** The labels as the file has them, by their lines. */
  #written = new Map<number | undefined, string>();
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
      const undoing = await addAnswers(
        this.#file,
        answers.map((own) => this.#asInFile(own)),
        { madeFrom },
      );
      await this.#read();
      return undoing;
    });
  }

  #asInFile(answer: SheetAnswer): SheetAnswer {
    const shown = this.answers.get(textKey(answer.text));
    return shown && shown.label === answer.replaces ? { ...answer, replaces: this.#written.get(shown.line) } : answer;
  }

  async #read(): Promise<void> {
    const stamp = fileStamp(this.#file);
    if (stamp !== undefined && stamp !== this.stamp) {
      const rows = await readSheet(this.#file, {
        redact: this.#options.redact,
        onWarning: (message) => this.#warnOnce(message),
      });
      this.#written = new Map(rows.map(({ line, label }) => [line, label]));
      this.rows = rows.map((row) => ({ ...row, label: this.#options.rename?.(row.label) ?? row.label }));
      const filled = this.rows.filter(({ label }) => label !== '');
      const ofPeople = filled.filter(({ by }) => !by);
      this.answers = new Map([...filled, ...ofPeople].map((row) => [textKey(row.text), row]));
    }
    this.stamp = stamp;
  }

  #warnOnce(message: string): void {
    if (!this.#warnings.has(message)) (this.#options.onWarning ?? console.warn)(message);
    this.#warnings.add(message);
  }
}
