import type { Model } from '@ood/classifier';
import type { Discovery, SheetRow } from '@ood/review';
import { OUT_OF_SCOPE, textKey } from '@ood/runtime/examples';
import type { AnswerSheet } from './answer-sheet.ts';
import { Answering } from './answering.ts';
import { fileStamp } from './file-stamp.ts';
import { judgeRounds, type Round } from './judge-rounds.ts';
import type { Learner } from './learner.ts';
import type { Actions, Alike, Body, IntentView, Result, Status, View } from './messages.ts';
import type { Destination } from './model-file.ts';
import { countChanges, type Labels, labelsOf } from './model-labels.ts';
import { plainLabel } from './plain-label.ts';
import { QuestionQueue } from './question-queue.ts';
import { speltLike } from './spelt-like.ts';
import { viewGroups } from './view-groups.ts';
import { knownIntents, newIntents } from './view-intents.ts';

export interface SessionParts {
  model: Model;
  sheet: AnswerSheet;
  learner: Learner;
  out: Destination;
  files: View['files'];
  logged: number;
}

type Handlers = { [Name in Exclude<keyof Actions, 'view'>]: (body: Body<Name>, tab: string) => Promise<Result<Name>> };

/** The model learns after so many questions, and picks the next ones by what it then doubts. */
const ROUND = 25;

/** One sitting at the workbench, which any number of tabs share. All that must outlast it is in the sheet. */
export class Session implements Handlers {
  readonly #parts: SessionParts;
  readonly #queue = new QuestionQueue();
  readonly #answering: Answering;
  readonly #builtIn: Labels;
  readonly #knownIntents: IntentView[];
  readonly #ticks = new Map<string, boolean>();
  readonly #rounds: Round[] = [];
  #discovery?: Discovery;
  #asking?: Promise<void>;
  /** Counts the changes that other tabs must show, and that the sheet does not. */
  #changes = 0;

  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.#answering = new Answering(parts.model, parts.sheet, this.#queue);
    this.#knownIntents = knownIntents(parts.model);
    this.#builtIn = labelsOf(parts.model);
  }

  status(): Status {
    const { learner, files } = this.#parts;
    return { work: learner.work, revision: `${fileStamp(files.answers)} ${this.#changes}` };
  }

  view(tab: string): View {
    const { sheet, learner, out, files, logged } = this.#parts;
    const answers = this.#answers();
    const wanted = new Map([...this.#builtIn, ...answers.map(({ text, label }) => [textKey(text), label] as const)]);
    return {
      revision: `${sheet.stamp} ${this.#changes}`,
      files,
      logged,
      outOfScope: OUT_OF_SCOPE,
      intents: this.#intents(),
      queue: this.#queue.view(sheet.answers),
      isExhausted: this.#queue.isExhausted,
      answers: answers.map(({ text, label, suggested, picked }) => ({
        text,
        label,
        suggested,
        picked,
        isBuiltIn: this.#builtIn.get(textKey(text)) === label,
      })),
      unsaved: countChanges(out.labels ?? this.#builtIn, wanted),
      canUndo: this.#answering.history.has(tab),
      rejected: learner.rejected,
      verdict: judgeRounds(this.#rounds),
    };
  }

  async answer(request: Body<'answer'>, tab: string): Promise<Result<'answer'>> {
    const label = plainLabel(request.label.trim(), this.#parts.model);
    if (!request.isMeant && !this.#labels().includes(label)) return this.search({ query: label });
    await this.#answering.answer({ ...request, label }, tab);
    return null;
  }

  async search({ query }: Body<'search'>): Promise<Alike> {
    const labels = this.#labels();
    const bySpelling = speltLike(query, labels);
    const nearest = await this.#parts.learner.intentsNear(query.replaceAll('_', ' '));
    return { bySpelling, byMeaning: nearest.filter((label) => labels.includes(label) && !bySpelling.includes(label)) };
  }

  outOfScopeLike({ label }: Body<'outOfScopeLike'>): Promise<string[]> {
    return this.#parts.learner.outOfScopeLike(this.#answers(), plainLabel(label.trim(), this.#parts.model));
  }

  async takeBack(request: Body<'takeBack'>, tab: string): Promise<null> {
    await this.#answering.takeBack(request, tab);
    return null;
  }

  async skip({ text }: Body<'skip'>, tab: string): Promise<null> {
    this.#answering.skip(text, tab);
    return this.#changed();
  }

  async undo(_body: object, tab: string): Promise<string> {
    const what = await this.#answering.history.undo(tab);
    this.#queue.isExhausted = false;
    this.#changed();
    return what;
  }

  async nextRound(): Promise<null> {
    // Tabs that come to the end of a round together wait for the same questions.
    if (this.#queue.view(this.#parts.sheet.answers).length === 0)
      this.#asking ??= this.#ask().finally(() => (this.#asking = undefined));
    await this.#asking;
    return null;
  }

  async groups({ again, all = false }: Body<'groups'>): Promise<Result<'groups'>> {
    const { sheet, learner } = this.#parts;
    if (again || !this.#discovery) this.#discovery = await learner.discover(this.#answers(), all);
    if (again) this.#changed();
    return { considered: this.#discovery.considered, groups: viewGroups(this.#discovery, sheet.answers, this.#ticks) };
  }

  async tick({ texts, isTicked }: Body<'tick'>): Promise<null> {
    for (const text of texts) this.#ticks.set(textKey(text), isTicked);
    return null;
  }

  check(): Promise<Result<'check'>> {
    return this.#parts.learner.check();
  }

  preview(): Promise<Result<'preview'>> {
    return this.#parts.learner.preview(this.#answers());
  }

  async save(): Promise<Result<'save'>> {
    const { learner, out } = this.#parts;
    const saved = await learner.withModel(this.#answers(), (model) => out.save(model));
    this.#changed();
    return saved;
  }

  async #ask(): Promise<void> {
    const { sheet, learner } = this.#parts;
    // A sheet from "ood ask" has questions of its own, which come first.
    const blank = this.#queue.unasked(sheet.rows, sheet.answers).slice(0, ROUND);
    const skip = [...this.#answers().map(({ text }) => text), ...this.#queue.skipped];
    // A sheet's own first questions need no learning, and so show at once.
    const accuracy = blank.length > 0 && this.#rounds.length === 0 ? null : await learner.accuracy(this.#answers());
    this.#rounds.push({ answers: sheet.answers.size, accuracy });
    this.#queue.add(blank.length > 0 ? blank : await learner.ask(this.#answers(), { count: ROUND, skip }));
    this.#changed();
  }

  #changed(): null {
    this.#changes++;
    return null;
  }

  #labels(): string[] {
    return [OUT_OF_SCOPE, ...this.#intents().map(({ label }) => label)];
  }

  #intents(): IntentView[] {
    return [...this.#knownIntents, ...newIntents(this.#parts.model, this.#answers())];
  }

  #answers(): SheetRow[] {
    const { sheet, model } = this.#parts;
    return Array.from(sheet.answers.values(), (row) => ({ ...row, label: plainLabel(row.label, model) }));
  }
}
