import type { SheetRow } from '@ood/review';
import { textKey } from '@ood/runtime/examples';
import type { QuestionView } from './messages.ts';

type Answers = ReadonlyMap<string, SheetRow>;

/** The questions of a sitting. Settled ones stay, so that one whose answer is undone comes back in its place. */
export class QuestionQueue {
  /** The last round found nothing to ask, and nothing has changed since. */
  isExhausted = false;
  readonly #asked = new Map<string, SheetRow>();
  readonly #skipped = new Map<string, string>();

  get skipped(): string[] {
    return [...this.#skipped.values()];
  }

  add(questions: readonly SheetRow[]): void {
    for (const question of questions) this.#asked.set(textKey(question.text), question);
    this.isExhausted = questions.length === 0;
  }

  /** Gives what undoes it. */
  skip(text: string): () => void {
    this.#skipped.set(textKey(text), text);
    return () => this.#skipped.delete(textKey(text));
  }

  /** Drops the questions that still wait. */
  endRound(answers: Answers): void {
    for (const [key] of this.#waiting(answers)) this.#asked.delete(key);
  }

  /** Those of the rows that are still to be put to the user. */
  unasked(rows: readonly SheetRow[], answers: Answers): SheetRow[] {
    return rows.filter(({ text }) => textKey(text) !== '' && this.#isOpen(textKey(text), answers));
  }

  /** A question as the sheet has it. */
  rowOf(key: string): SheetRow | undefined {
    return this.#asked.get(key);
  }

  view(answers: Answers): QuestionView[] {
    return this.#waiting(answers).map(([, { text, count = 1, picked, suggested, ranking = [] }]) => ({
      text,
      count,
      picked,
      suggestions: [...new Set(suggested ? [suggested, ...ranking] : ranking)],
    }));
  }

  #waiting(answers: Answers): [string, SheetRow][] {
    return [...this.#asked].filter(([key]) => this.#isOpen(key, answers));
  }

  #isOpen(key: string, answers: Answers): boolean {
    return !answers.has(key) && !this.#skipped.has(key);
  }
}
