import { type Example, InputError, type LoadOptions, type Model, type Prediction } from '@ood/classifier';
import {
  ask,
  type Check,
  check,
  compare,
  type Discovery,
  discover,
  type LearnOptions,
  type Lesson,
  learn,
  type Question,
  type SheetRow,
} from '@ood/review';
import { meansOutOfScope, OUT_OF_SCOPE } from '@ood/runtime/examples';
import { inTurn } from './in-turn.ts';
import type { Preview } from './messages.ts';
import { newIntents } from './view-intents.ts';

export interface Materials {
  /** As it was opened. Each lesson starts from it, so an answer that is taken back leaves no trace. */
  model: Model;
  log: string[];
  test: Example[] | undefined;
  signal: AbortSignal;
}

interface Learnt {
  answers: string;
  lesson: Lesson;
}

/**
 * On CLINC's validation rows, with one example of each of ten new intents, this offers 44 of 50 texts of the intent and 4 of
 * 600 others. With no least similarity it offers 44 and 8; at 0.4, 36 and 1.
 */
const LEAST_SIMILARITY = 0.25;

/** The slow work, one piece at a time. Each piece first learns the answers that it is given. */
export class Learner {
  /** What it is doing, in words. */
  work: string | null = null;
  readonly #materials: Materials;
  readonly #inTurn = inTurn();
  #latest?: Learnt;
  #check?: Check;

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  get rejected(): Lesson['rejected'] {
    return this.#latest?.lesson.rejected ?? null;
  }

  ask(answers: SheetRow[], options: { count: number; skip: string[] }): Promise<Question[]> {
    const { log } = this.#materials;
    return this.#run(answers, (model) => ask(model, log, { ...options, ...this.#begin('Picking what to ask') }));
  }

  accuracy(answers: SheetRow[]): Promise<Lesson['accuracy']> {
    return this.#run(answers, async (_model, lesson) => lesson?.accuracy ?? null);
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
        (label) => !after.labels.includes(label) && !meansOutOfScope(label, after.unknownLabels),
      );
      return { lesson, comparison, unlearnt };
    });
  }

  /** Lends the model that has learnt the answers. */
  withModel<Value>(answers: SheetRow[], task: (model: Model) => Promise<Value>): Promise<Value> {
    return this.#run(answers, task);
  }

  /** The intents nearest in meaning to some words. It answers at once, from what was last learnt. */
  async intentsNear(words: string): Promise<string[]> {
    const { ranking } = await (this.#latest?.lesson.model ?? this.#materials.model).predict(words);
    return ranking.map(({ label }) => label);
  }

  /** Asks a model that has not learnt the out-of-scope answers, since one that has would reject them all. */
  outOfScopeLike(answers: SheetRow[], label: string): Promise<string[]> {
    const texts = answers.filter((row) => row.label === OUT_OF_SCOPE).map(({ text }) => text);
    const inScope = answers.filter((row) => row.label !== OUT_OF_SCOPE);
    return this.#run([], async (opened) => {
      if (texts.length === 0 || inScope.length === 0) return [];
      const { model } = await this.#teach(inScope, this.#begin('Looking over your out-of-scope answers'));
      try {
        const intents = new Set(model.labels);
        // A new intent has too few examples for a verdict to be trusted, so one of them must be the nearest, and near.
        const isAlike = ({ nearest }: Prediction): boolean => {
          const example = nearest.find((own) => intents.has(own.label));
          return example?.label === label && example.similarity >= LEAST_SIMILARITY;
        };
        return (await model.predict(texts))
          .filter((prediction) => prediction.bestGuess === label && isAlike(prediction))
          .sort((a, b) => b.ranking[0].score - a.ranking[0].score)
          .map(({ text }) => text);
      } finally {
        if (model !== opened) await model.dispose();
      }
    });
  }

  /** After the work under way. */
  dispose(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#replaceLatest();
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
    const lesson = await this.#teach(rows, { log: this.#materials.log, ...this.#begin('Learning from your answers') });
    await this.#replaceLatest({ answers, lesson });
    return lesson;
  }

  #teach(rows: SheetRow[], options: LearnOptions): Promise<Lesson> {
    const { model } = this.#materials;
    // The page has had each new intent confirmed, and asks again before saving one that looks misspelt.
    return learn(model, rows, { ...options, newIntents: newIntents(model, rows).map(({ label }) => label) });
  }

  async #replaceLatest(latest?: Learnt): Promise<void> {
    const earlier = this.#latest?.lesson.model;
    this.#latest = latest;
    if (earlier !== this.#materials.model) await earlier?.dispose();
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
