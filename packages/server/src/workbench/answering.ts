import type { InputError, Model } from '@ood/classifier';
import { changedMeanwhile, type SheetAnswer } from '@ood/review/sheet';
import { textKey } from '@ood/runtime/examples';
import type { AnswerSheet } from './answer-sheet.ts';
import type { AnswerRequest, Body } from './messages.ts';
import { plainLabel } from './plain-label.ts';
import type { QuestionQueue } from './question-queue.ts';
import { UndoHistory } from './undo-history.ts';

/** Changes the answers. Each change says which answer its tab showed, and is refused where the sheet has another by now. */
export class Answering {
  readonly history: UndoHistory = new UndoHistory();
  readonly #model: Model;
  readonly #sheet: AnswerSheet;
  readonly #queue: QuestionQueue;

  constructor(model: Model, sheet: AnswerSheet, queue: QuestionQueue) {
    this.#model = model;
    this.#sheet = sheet;
    this.#queue = queue;
  }

  async answer({ texts, label, picked, replaces = '' }: AnswerRequest, tab: string): Promise<void> {
    const answers = texts.map((text) => {
      // A group that is named says nothing of why a text was asked, which the threshold rests on.
      const asked = picked ? undefined : this.#queue.rowOf(textKey(text));
      return { text, picked, ...asked, extra: undefined, by: undefined, trust: undefined, label, replaces };
    });
    const what = texts.length === 1 ? `the answer for “${texts[0]}”` : `${texts.length} answers of ${label}`;
    await this.#change(answers, what, tab);
    // The questions that wait were picked by a model that did not know this group.
    if (picked === 'group') this.#queue.endRound(this.#sheet.answers);
  }

  takeBack({ text, replaces }: Body<'takeBack'>, tab: string): Promise<void> {
    return this.#change([{ text, label: null, replaces }], `taking back the answer for “${text}”`, tab);
  }

  skip(text: string, tab: string): void {
    this.history.add(tab, { what: `skipping “${text}”`, undo: this.#queue.skip(text) });
  }

  async #change(answers: SheetAnswer[], what: string, tab: string): Promise<void> {
    const obstacle = this.#obstacleTo(answers);
    if (obstacle) throw obstacle;
    // The sheet checks again under its lock, against its own spelling of each label.
    const undoing = await this.#sheet.add(answers.map((own) => ({ ...own, replaces: this.#written(own.text) })));
    if (undoing.length === 0) return;
    this.#queue.isExhausted = false;
    this.history.add(tab, { what, obstacle: () => this.#obstacleTo(undoing), undo: () => this.#sheet.add(undoing) });
  }

  #obstacleTo(answers: readonly SheetAnswer[]): InputError | undefined {
    const plain = (label: string | null): string => (label ? plainLabel(label, this.#model) : '');
    for (const { text, label, replaces } of answers) {
      // A person's answer outranks a language model's, seen or not.
      if (this.#sheet.answers.get(textKey(text))?.by) continue;
      const now = plain(this.#written(text));
      if (replaces !== undefined && now !== plain(replaces) && now !== plain(label)) return changedMeanwhile(text, now);
    }
  }

  #written(text: string): string {
    return this.#sheet.answers.get(textKey(text))?.label ?? '';
  }
}
