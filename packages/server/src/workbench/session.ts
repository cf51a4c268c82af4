import { InputError, type Model } from '@ood/classifier';
import type { Discovery, SheetRow } from '@ood/review';
import { examplesOf, lookalike, OUT_OF_SCOPE, textKey } from '@ood/review/internal';
import type { AnswerSheet, Edit } from './answer-sheet.ts';
import type { Learner } from './learner.ts';
import type { Actions, Body, IntentView, Result, View } from './messages.ts';
import { plainLabel } from './plain-label.ts';
import { QuestionQueue } from './question-queue.ts';
import { viewGroups } from './view-groups.ts';
import { knownIntents, newIntents } from './view-intents.ts';

export interface SessionParts {
  model: Model;
  sheet: AnswerSheet;
  learner: Learner;
  files: View['files'];
  logged: number;
}

type Handlers = { [Name in Exclude<keyof Actions, 'view'>]: (body: Body<Name>) => Promise<Result<Name>> };

/** The model learns after so many questions, and picks the next ones by what it then doubts. */
const ROUND = 25;

/** One sitting at the workbench. All that must outlast it is in the sheet. */
export class Session implements Handlers {
  readonly #parts: SessionParts;
  readonly #queue = new QuestionQueue();
  /** The labels of the opened model's examples, by the key of their text. */
  readonly #builtIn: Map<string, string>;
  readonly #knownIntents: IntentView[];
  readonly #undos: { what: string; run: () => unknown }[] = [];
  /** The answers that the saved model has learnt. */
  #saved: Map<string, SheetRow>;
  #discovery?: Discovery;

  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.#knownIntents = knownIntents(parts.model);
    const examples = examplesOf(parts.model, 'learn');
    const intents = new Set(parts.model.labels);
    this.#builtIn = new Map(
      examples.map(({ text, label }) => [textKey(text), intents.has(label) ? label : OUT_OF_SCOPE]),
    );
    this.#saved = new Map(
      [...parts.sheet.answers].filter(([key, row]) => this.#builtIn.get(key) === this.#plain(row.label)),
    );
  }

  view(): View {
    const { sheet, learner, files, logged } = this.#parts;
    const { answers } = sheet;
    const changed = [...new Set([...answers.keys(), ...this.#saved.keys()])].filter(
      (key) => answers.get(key)?.label !== this.#saved.get(key)?.label,
    );
    return {
      files,
      logged,
      outOfScope: OUT_OF_SCOPE,
      intents: this.#intents(),
      queue: this.#queue.view(answers),
      isExhausted: this.#queue.isExhausted,
      answers: Array.from(answers, ([key, { text, label, suggested, picked }]) => ({
        text,
        label: this.#plain(label),
        suggested,
        picked,
        isBuiltIn: this.#builtIn.get(key) === this.#plain(label),
      })),
      unsaved: changed.length,
      canUndo: this.#undos.length > 0,
      rejected: learner.rejected,
    };
  }

  async answer({ texts, label: typed, picked, isMeant }: Body<'answer'>): Promise<string | null> {
    const { sheet } = this.#parts;
    const label = this.#plain(typed.trim());
    const known = [OUT_OF_SCOPE, ...this.#intents().map((intent) => intent.label)];
    const meant = isMeant || known.includes(label) ? undefined : lookalike(label, known);
    if (meant !== undefined) return meant;
    const edit: Edit = new Map();
    for (const text of texts) {
      const key = textKey(text);
      // A group that is named says nothing of why a text was asked, which the threshold rests on.
      const asked = sheet.rowsOf(key).at(-1) ?? (picked ? undefined : this.#queue.rowOf(key));
      edit.set(key, [{ text, picked, ...asked, label }]);
    }
    await this.#edit(edit, texts.length === 1 ? `the answer for “${texts[0]}”` : `${texts.length} answers of ${label}`);
    // The questions that wait were picked by a model that did not know this group.
    if (picked === 'group') this.#queue.endRound(sheet.answers);
    return null;
  }

  async takeBack({ text }: Body<'takeBack'>): Promise<null> {
    await this.#edit(new Map([[textKey(text), []]]), `taking back the answer for “${text}”`);
    return null;
  }

  async skip({ text }: Body<'skip'>): Promise<null> {
    this.#undos.push({ what: `skipping “${text}”`, run: this.#queue.skip(text) });
    return null;
  }

  async undo(): Promise<string> {
    const last = this.#undos.pop();
    if (!last) throw new InputError('There is nothing to undo.');
    try {
      await last.run();
      this.#queue.isExhausted = false;
    } catch (error) {
      this.#undos.push(last);
      throw error;
    }
    return last.what;
  }

  async nextRound(): Promise<null> {
    const { sheet, learner } = this.#parts;
    if (this.#queue.view(sheet.answers).length > 0) return null;
    // A sheet from "ood ask" has questions of its own, which come first.
    const blank = this.#queue.unasked(sheet.rows, sheet.answers).slice(0, ROUND);
    const skip = [...this.#answers().map(({ text }) => text), ...this.#queue.skipped];
    this.#queue.add(blank.length > 0 ? blank : await learner.ask(this.#answers(), { count: ROUND, skip }));
    return null;
  }

  async groups({ again, all = false }: Body<'groups'>): Promise<Result<'groups'>> {
    const { sheet, learner } = this.#parts;
    if (again || !this.#discovery) this.#discovery = await learner.discover(this.#answers(), all);
    return { considered: this.#discovery.considered, groups: viewGroups(this.#discovery, sheet.answers) };
  }

  check(): Promise<Result<'check'>> {
    return this.#parts.learner.check();
  }

  preview(): Promise<Result<'preview'>> {
    return this.#parts.learner.preview(this.#answers());
  }

  async save(): Promise<null> {
    const { answers } = this.#parts.sheet;
    await this.#parts.learner.save(this.#answers());
    this.#saved = answers;
    return null;
  }

  async #edit(edit: Edit, what: string): Promise<void> {
    const { sheet } = this.#parts;
    const inverse = await sheet.apply(edit);
    this.#queue.isExhausted = false;
    this.#undos.push({ what, run: () => sheet.apply(inverse) });
  }

  #intents(): IntentView[] {
    return [...this.#knownIntents, ...newIntents(this.#parts.model, this.#answers())];
  }

  #answers(): SheetRow[] {
    return Array.from(this.#parts.sheet.answers.values(), (row) => ({ ...row, label: this.#plain(row.label) }));
  }

  #plain(label: string): string {
    return plainLabel(label, this.#parts.model);
  }
}
