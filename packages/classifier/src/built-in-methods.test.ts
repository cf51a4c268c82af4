import { join } from 'node:path';
import { Cache, Random } from '@ood/core';
import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { beforeAll, describe, expect, it } from 'vitest';
import { METHODS } from './built-in-methods.ts';
import { load, train } from './index.ts';

const cache = scratchCache();
const sample = await loadDataset('sample');
const examples = sample.train.filter((_, row) => row % 2 === 0);
const texts = [
  ...sample.test.filter((_, row) => row % 12 === 0).map(({ text }) => text),
  'hi',
  '¿qué? 🙂',
  'go on '.repeat(30),
];
// From 160 free sentences and random word vectors these have an AUROC of 0.4 to 0.6, so only regular ones test them.
const NEAR_CHANCE = ['gen', 'simple', 'kl-prior', 'kl-uniform', 'lof', 'lof-lmcl'];
const PHRASES = {
  alarm: ['set an alarm|wake me up|ring the bell|get me up', 'at six|at seven|at noon|at dawn'],
  music: ['play|put on|start|stream', 'some jazz|a song|my playlist|the radio'],
  weather: ['forecast|weather|temperature|rain', 'in paris|in rome|for monday|this week'],
};
const sentences = new Random(0).shuffle(
  Object.entries(PHRASES).flatMap(([label, parts]) =>
    ['please|now|could you|just', ...parts]
      .reduce((starts, part) => starts.flatMap((start) => part.split('|').map((end) => `${start} ${end}`)), [''])
      .map((text) => ({ text, label })),
  ),
);
const regular = {
  train: sentences.slice(40),
  test: [...sentences.slice(0, 40), ...sample.test.filter(({ label }) => label === 'oos')],
};
const SMALL = {
  vectors: 'random',
  hiddenSize: 24,
  backgroundSize: 12,
  epochs: 6,
  batchSize: 16,
  learningRate: 0.02,
  // LOF needs fewer neighbours than a class has rows.
  neighbours: 3,
};

// The filler and the filter are random, so the added class is gibberish.
const SMALL_TUNED = {
  encoder: 'sentence-transformers/all-MiniLM-L6-v2',
  epochs: 2,
  learningRate: 0.002,
  sources: 1,
  neighbours: SMALL.neighbours,
  filler: await writeTinyModel(cache.directory, 'bart'),
  filter: await writeTinyModel(cache.directory, 'roberta-pairs', ({ tensors }) => {
    tensors['classifier.out_proj.bias'].values[1] = 99;
  }),
};

it('gives no two methods the same name', () => {
  expect(METHODS.filter(({ name }, index) => name === METHODS[index - 1]?.name)).toEqual([]);
});

describe.each(METHODS)('$name', (method) => {
  const options = Object.fromEntries(
    Object.entries(method.hasBoundary ? SMALL_TUNED : SMALL).filter(([name]) => name in method.options),
  );
  const settings = { method: method.name, options, cache, onWarning() {} };
  let model;
  let answers;
  beforeAll(async () => {
    // A transformer's last digits depend on the batch, so its cached states must not come from another method's.
    const fresh = new Cache({ directory: cache.directory, fresh: method.hasBoundary });
    model = await train(examples, { ...settings, cache: fresh });
    answers = await model.predict(texts);
  });

  it('finds out-of-scope texts stranger than held-out valid ones', async () => {
    if (!NEAR_CHANCE.includes(method.name))
      expect((await model.evaluate(sample.test)).metrics.auroc).toBeGreaterThan(0.6);
    if ('hiddenSize' in method.options && !('backgroundSize' in method.options))
      expect((await (await train(regular.train, settings)).evaluate(regular.test)).metrics.auroc).toBeGreaterThan(0.8);
  });

  it('names the intents of held-out texts far better than chance', async () => {
    const { rows } = await model.evaluate(sample.test);
    const valid = rows.filter(({ truth }) => truth !== null);
    if (method.labelFree) expect(rows.every(({ label, bestGuess }) => label === null && bestGuess === null)).toBe(true);
    else expect(valid.filter(({ truth, bestGuess }) => truth === bestGuess).length / valid.length).toBeGreaterThan(0.4);
  });

  it('answers exactly the same after save and load', async () => {
    const file = join(cache.directory, `${method.name}.ood`);
    await model.save(file);
    expect(await (await load(file, { cache })).predict(texts)).toEqual(answers);
  });

  it('scores a text alone as in a batch', async () => {
    const crowd = await model.predict([...sample.validation.map(({ text }) => text), ...texts]);
    for (const [index, text] of texts.entries()) {
      const { oodScore } = await model.predict(text);
      expect(Math.abs(oodScore - answers[index].oodScore)).toBeLessThan(1e-5);
      expect(Math.abs(oodScore - crowd.at(index - texts.length).oodScore)).toBeLessThan(1e-5);
    }
  });

  it('fits the same from the same seed, in any order of rows', async () => {
    const fresh = new Cache({ directory: cache.directory, fresh: true });
    const again = await train(new Random(1).shuffle(examples), { ...settings, cache: fresh });
    expect(await again.predict(texts)).toEqual(answers);
  });

  it('rejects an empty text, and flags an overlong one', async () => {
    const [empty, long, wordy] = await model.predict([' \u200b', 'alarm'.repeat(999), 'a '.repeat(400)]);
    expect(empty).toMatchObject({ label: null, bestGuess: null, reason: 'empty', oodScore: null, familiarity: null });
    expect([long.truncated, wordy.truncated, answers[0].truncated]).toEqual([true, true, false]);
  });

  it('refuses empty, one-class and NaN input', async () => {
    await expect(train([], settings)).rejects.toThrow('no examples');
    await expect(train(examples.slice(0, 1), settings)).rejects.toThrow('at least two intents');
    await expect(train([...examples, { text: Number.NaN, label: 'a' }], settings)).rejects.toThrow(
      'text must be a string',
    );
    await expect(train(examples, { ...settings, falseReject: Number.NaN })).rejects.toThrow(
      '"falseReject" must be a share',
    );
  });

  it(
    /^(gen|simple)/.test(method.name) ? "splits a score into its words' shares" : 'has no shares to give',
    async () => {
      const explaining = model.explain('Wake me zebra');
      if (!/^(gen|simple)/.test(method.name)) return expect(explaining).rejects.toThrow('no score for each word');
      const shares = await explaining;
      expect(shares.map(({ word }) => word)).toEqual(['wake', 'me', 'zebra', null]);
      expect(shares[2].share).toBeGreaterThan(shares[1].share);
      const total = shares.reduce((sum, { share }) => sum + share, 0);
      expect(total).toBeCloseTo((await model.predict('Wake me zebra')).oodScore, 4);
    },
  );
});
