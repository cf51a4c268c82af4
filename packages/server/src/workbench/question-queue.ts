import type { Question, SheetRow } from '@ood/review';
import { textKey } from '@ood/runtime/examples';
import type { QuestionView } from './messages.ts';

type Answers = ReadonlyMap<string, SheetRow>;

/** A language model gave the answer, and our model another. One of them is wrong, so a person should look. */
const isDisputed = ({ by, label, suggested }: SheetRow): boolean => by !== undefined && label !== suggested;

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

  /** Those of the rows that are still to be put to the user, the disputed ones first. */
  unasked(rows: readonly SheetRow[], answers: Answers): SheetRow[] {
    const open = rows.filter(({ text }) => textKey(text) !== '' && this.#isOpen(textKey(text), answers));
    return [...open.filter(isDisputed), ...open.filter((row) => !isDisputed(row))];
  }

  /** A question as the sheet has it. */
  rowOf(key: string): SheetRow | undefined {
    return this.#asked.get(key);
  }

  view(answers: Answers): QuestionView[] {
    return this.#waiting(answers).map(
      ([, { text, count = 1, picked, suggested, ranking = [], by, label, because }]) => ({
        text,
        count,
        picked,
        suggestions: [...new Set([suggested, label, ...ranking])].filter((own): own is string => Boolean(own)),
        ...(by && { dispute: { by, said: label, suggested } }),
        ...(because && { turnedAway: { because, intent: ranking[0] } }),
      }),
    );
  }

  #waiting(answers: Answers): [string, SheetRow & Pick<Question, 'because'>][] {
    return [...this.#asked].filter(([key]) => this.#isOpen(key, answers));
  }

  #isOpen(key: string, answers: Answers): boolean {
    const answer = answers.get(key);
    return (!answer || isDisputed(answer)) && !this.#skipped.has(key);
  }
}
