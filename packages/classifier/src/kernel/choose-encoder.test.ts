import { fileURLToPath } from 'node:url';
import { Cache } from '@ood/core';
import { loadDataset, readExamples } from '@ood/data';
import { DEFAULT_ENCODER, MULTILINGUAL_ENCODER } from '@ood/models';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { afterEach, expect, test, vi } from 'vitest';
import { createContext } from '../context.ts';
import { train } from '../train.ts';
import { chooseEncoder } from './choose-encoder.ts';

const repeat = (text, times) => Array.from({ length: times }, (_, n) => `${text} ${n}`);
const DUTCH = repeat('waar blijft mijn bestelling', 60);

/** `better` is the encoder that gets every left-out row right. The other gets every one wrong. */
async function choose(texts, { better, cache } = {}) {
  const said = [];
  const leftOutWith = vi.fn(async (encoder, { rows }) =>
    rows.map(({ label }, row) => ({
      row,
      oodScore: 0,
      classScores: [0, 1].map((one) => Number((one === label) === (encoder === better))),
    })),
  );
  const data = {
    labels: ['a', 'b'],
    rows: texts.map((text, n) => ({ text, label: n % 2, count: 1 })),
    negatives: [],
    validation: [],
    seed: 0,
  };
  const encoder = await chooseEncoder(
    data,
    createContext({ cache, onWarning: (message) => said.push(message) }),
    leftOutWith,
  );
  return { encoder, said, trials: leftOutWith.mock.calls.length };
}

afterEach(() => vi.unstubAllEnvs());

test('English, even with jargon or a few foreign rows, keeps its encoder with no trial and no word', async () => {
  const sample = (await loadDataset('sample')).train.map(({ text }) => text);
  for (const texts of [sample, ['vpn', 'sso login', 'kubectl 403', 'wifi'], [...sample, 'hola qué tal', '你好']])
    expect(await choose(texts)).toEqual({ encoder: DEFAULT_ENCODER, said: [], trials: 0 });
});

test('another script needs no trial, even beside English', async () => {
  const texts = [...repeat('где мой заказ', 20), ...repeat('where is my order', 60)];
  expect(await choose(texts)).toMatchObject({ encoder: MULTILINGUAL_ENCODER, trials: 0 });
});

test.each([DEFAULT_ENCODER, MULTILINGUAL_ENCODER])('in Latin letters, left-out rows can choose %s', async (better) => {
  expect(await choose(DUTCH, { better })).toMatchObject({
    encoder: better,
    said: [expect.stringContaining('not in English')],
  });
});

test('without the multilingual encoder, training goes on and says what is lost', async () => {
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  vi.stubEnv('HF_HOME', await temporaryFolder());
  vi.stubEnv('HF_HUB_CACHE', '');
  const cache = new Cache({ directory: await temporaryFolder() });
  expect(await choose(DUTCH, { cache })).toMatchObject({
    encoder: DEFAULT_ENCODER,
    said: [expect.stringContaining('could not be had')],
  });
});

test('a Chinese bot gets the multilingual encoder, rejects unrelated texts, and finds a request in its wrapping', async () => {
  const onWarning = vi.fn();
  const examples = await readExamples(fileURLToPath(new URL('../fixtures/cases/chinese.csv', import.meta.url)));
  const model = await train(examples, { onWarning });
  expect(onWarning.mock.calls.flat()).toEqual([
    expect.stringContaining(`uses the multilingual encoder ${MULTILINGUAL_ENCODER}`),
  ]);
  const answers = await model.predict([
    '黄金价格涨了吗',
    '我的猫生病了',
    '谁赢了足球比赛',
    '帮我订机票',
    '早上好，今天会下雨吗？非常感谢！',
  ]);
  expect(answers.map(({ label }) => label)).toEqual([null, null, null, null, 'weather']);
  await model.dispose();
});
