import { type Example, InputError, type LoadOptions, type Model } from '@ood/classifier';
import {
  ask,
  type Check,
  check,
  compare,
  type Discovery,
  discover,
  type Lesson,
  learn,
  type Question,
  type SheetRow,
} from '@ood/review';
import { meansOutOfScope } from '@ood/review/internal';
import { fileStamp } from './file-stamp.ts';
import { inTurn } from './in-turn.ts';
import type { Preview } from './messages.ts';
import { newIntents } from './view-intents.ts';

export interface Materials {
  /** As it was opened. Each lesson starts from it, so an answer that is taken back leaves no trace. */
  model: Model;
  log: string[];
  test: Example[] | undefined;
  /** Where the better model goes. */
  out: string;
  signal: AbortSignal;
}

/** The slow work, one piece at a time. Each piece first learns the answers that it is given. */
export class Learner {
  /** What it is doing, in words. */
  work: string | null = null;
  readonly #materials: Materials;
  readonly #inTurn = inTurn();
  #latest?: { answers: string; lesson: Lesson };
  #check?: Check;
  #outStamp: string | undefined;

  constructor(materials: Materials) {
    this.#materials = materials;
    this.#outStamp = fileStamp(materials.out);
  }

  get rejected(): Lesson['rejected'] {
    return this.#latest?.lesson.rejected ?? null;
  }

  ask(answers: SheetRow[], options: { count: number; skip: string[] }): Promise<Question[]> {
    const { log } = this.#materials;
    return this.#run(answers, (model) => ask(model, log, { ...options, ...this.#begin('Picking what to ask') }));
  }

  discover(answers: SheetRow[], all: boolean): Promise<Discovery> {
    const [{ log }, skip] = [this.#materials, answers.map(({ text }) => text)];
    return this.#run(answers, (model) => discover(model, log, { all, skip, ...this.#begin('Grouping the log') }));
  }

  check(): Promise<Check> {
    return this.#run([], async (model) => (this.#check ??= await check(model, this.#begin('Checking the examples'))));
  }

  preview(answers: SheetRow[]): Promise<Preview> {
    const { model: before, test } = this.#materials;
    return this.#run(answers, async (after, learnt) => {
      if (!learnt) throw new InputError('There are no answers yet, so there is nothing to learn.');
      const { model: _, ...lesson } = learnt;
      const comparison = test ? await compare(before, after, test, this.#begin('Comparing')) : null;
      const unlearnt = [...new Set(test?.map(({ label }) => label))].filter(
        (label) => !after.labels.includes(label) && !meansOutOfScope(label, after),
      );
      return { lesson, comparison, unlearnt };
    });
  }

  save(answers: SheetRow[]): Promise<void> {
    const { out } = this.#materials;
    return this.#run(answers, async (model) => {
      if (fileStamp(out) !== this.#outStamp) {
        throw new InputError(
          'something else has changed this file, so it was left alone. Your answers are safe: start the workbench again, and save then.',
          { file: out },
        );
      }
      await model.save(out);
      this.#outStamp = fileStamp(out);
    });
  }

  /** After the work under way. */
  dispose(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#forget();
      await this.#materials.model.dispose();
    });
  }

  #run<Value>(answers: SheetRow[], task: (model: Model, lesson?: Lesson) => Promise<Value>): Promise<Value> {
    return this.#inTurn(async () => {
      try {
        const lesson = answers.length > 0 ? await this.#learn(answers) : undefined;
        return await task(lesson?.model ?? this.#materials.model, lesson);
      } finally {
        this.work = null;
      }
    });
  }

  async #learn(rows: SheetRow[]): Promise<Lesson> {
    const answers = JSON.stringify(rows);
    if (this.#latest?.answers === answers) return this.#latest.lesson;
    const { model, log } = this.#materials;
    // The page has asked about any name that looks misspelt, and asks again before saving.
    const meant = newIntents(model, rows).map(({ label }) => label);
    const lesson = await learn(model, rows, { log, newIntents: meant, ...this.#begin('Learning from your answers') });
    await this.#forget();
    this.#latest = { answers, lesson };
    return lesson;
  }

  async #forget(): Promise<void> {
    if (this.#latest?.lesson.model !== this.#materials.model) await this.#latest?.lesson.model.dispose();
  }

  #begin(work: string): Pick<LoadOptions, 'signal' | 'onProgress'> {
    this.work = work;
    return {
      signal: this.#materials.signal,
      onProgress: ({ step, done, total }) => {
        this.work = total ? `${work}. ${step}: ${Math.floor((100 * done) / total)}%` : work;
      },
    };
  }
}
