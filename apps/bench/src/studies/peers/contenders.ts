import { type Model, train } from '@ood/classifier';
import { Cache } from '@ood/core';
import type { Example } from '@ood/data';
import { DEFAULT_ENCODER, loadEncoder } from '@ood/models';
import { argMax, classMeans, dot, normaliseRows, rowsOf } from '@ood/runtime/math';
import { openNlpjs } from '../nlpjs.ts';
import type { StudySettings } from '../study.ts';

export interface Guess {
  label: string | null;
  /** Higher for a text that seems out of scope. */
  doubt: number;
}

export interface Task {
  examples: Example[];
  texts: string[];
  seed: number;
}

/** Trains on the examples and guesses each text's intent. The seconds are the training's CPU time, without loading. */
export type Contender = (task: Task, settings: StudySettings) => Promise<{ guesses: Guess[]; seconds: number }>;

/** The doubt of a text that is rejected whatever the threshold. */
export const REFUSED: number = Number.MAX_VALUE;

async function timed<Result>(work: () => Promise<Result>): Promise<[result: Result, seconds: number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

export const defaultMethod: Contender = async ({ examples, texts, seed }, settings) => {
  // A model of two other texts loads the encoder, and holds it open. No vector may come from the cache.
  const afresh = (rows: Example[]): Promise<Model> =>
    train(rows, { ...settings, seed, cache: new Cache({ fresh: true }) });
  const loaded = await afresh(['open the door', 'what time is it'].map((text) => ({ text, label: text })));
  const [model, seconds] = await timed(() => afresh(examples));
  const guesses = (await model.predict(texts)).map(({ bestGuess, oodScore, because }) => ({
    label: bestGuess,
    doubt: because ? REFUSED : (oodScore ?? REFUSED),
  }));
  for (const each of [model, loaded]) await each.dispose();
  return { guesses, seconds };
};

/** The cosine with each intent's mean vector, which leads that with the nearest example on two sets' validation rows of three. */
export const embedding: Contender = async ({ examples, texts }, settings) => {
  const { embed, dispose } = await loadEncoder(DEFAULT_ENCODER, { ...settings, cacheTexts: false });
  const labels = [...new Set(examples.map(({ label }) => label))];
  const [means, seconds] = await timed(async () => {
    const { vectors } = await embed(examples.map(({ text }) => text));
    const owners = examples.map(({ label }) => labels.indexOf(label));
    return rowsOf(normaliseRows(classMeans(vectors, owners, labels.length)));
  });
  const { vectors } = await embed(texts).finally(dispose);
  const guesses = rowsOf(vectors).map((vector) => {
    const cosines = means.map((mean) => dot(mean, vector));
    return { label: labels[argMax(cosines)], doubt: -Math.max(...cosines) };
  });
  return { guesses, seconds };
};

export const nlpjs: Contender = async ({ examples, texts }) => {
  const nlp = await openNlpjs();
  for (const { text, label } of examples) nlp.addDocument('en', text, label);
  const [, seconds] = await timed(() => nlp.train());
  const guesses: Guess[] = [];
  for (const text of texts) {
    // "None" is its own answer for a text of unknown words.
    const best = (await nlp.classify('en', text)).classifications.find(({ intent }) => intent !== 'None');
    guesses.push({ label: best?.intent ?? null, doubt: best?.score ? -best.score : REFUSED });
  }
  return { guesses, seconds };
};
