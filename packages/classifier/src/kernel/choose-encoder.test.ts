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

async function choose(texts, { cache } = {}) {
  const said = [];
  const context = createContext({ cache, onWarning: (message) => said.push(message) });
  return { encoder: await chooseEncoder({ rows: texts.map((text) => ({ text })) }, context), said };
}

afterEach(() => vi.unstubAllEnvs());

test('English, even with jargon or a few foreign rows, keeps its encoder with no word', async () => {
  const sample = (await loadDataset('sample')).train.map(({ text }) => text);
  for (const texts of [sample, ['vpn', 'sso login', 'kubectl 403', 'wifi'], [...sample, 'hola qué tal', '你好']])
    expect(await choose(texts)).toEqual({ encoder: DEFAULT_ENCODER, said: [] });
});

test.each([
  ['another language in Latin letters', DUTCH],
  ['another script, even beside English', [...repeat('где мой заказ', 20), ...repeat('where is my order', 60)]],
])('%s gets the multilingual encoder, with a word', async (_, texts) => {
  expect(await choose(texts)).toEqual({
    encoder: MULTILINGUAL_ENCODER,
    said: [expect.stringContaining('not in English')],
  });
});

test('without the multilingual encoder, training fails and says why', async () => {
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  vi.stubEnv('HF_HOME', await temporaryFolder());
  vi.stubEnv('HF_HUB_CACHE', '');
  const cache = new Cache({ directory: await temporaryFolder() });
  await expect(choose(DUTCH, { cache })).rejects.toThrow('not in English, and need the multilingual encoder');
});

test('a Chinese bot gets the multilingual encoder, rejects unrelated texts, and finds a request in its wrapping', async () => {
  const onWarning = vi.fn();
  const examples = await readExamples(fileURLToPath(new URL('../fixtures/cases/chinese.csv', import.meta.url)));
  const model = await train(examples, { onWarning });
  expect(onWarning.mock.calls.flat()).toEqual([
    expect.stringContaining(`uses the multilingual encoder ${MULTILINGUAL_ENCODER}`),
  ]);
  const labelsOf = async (texts, options) => (await model.predict(texts, options)).map(({ label }) => label);
  const texts = ['黄金价格涨了吗', '我的猫生病了', '谁赢了足球比赛', '早上好，今天会下雨吗？非常感谢！'];
  expect(await labelsOf(texts)).toEqual([null, null, null, 'weather']);
  // "Book me a flight" is near "set an alarm": six examples an intent give a first threshold that lets it through.
  expect(await labelsOf([...texts, '帮我订机票'], { falseReject: 0.1 })).toEqual([null, null, null, 'weather', null]);
  await model.dispose();
});
