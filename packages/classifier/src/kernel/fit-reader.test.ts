import { fileURLToPath } from 'node:url';
import { loadDataset, readExamples, readTexts } from '@ood/data';
import { DEFAULT_ENCODER } from '@ood/models';
import { scratchCache } from '@ood/testing/scratch-cache';
import { beforeAll, describe, expect, test } from 'vitest';
import { load } from '../load.ts';
import { train } from '../train.ts';

const cache = scratchCache();
const caseFile = (name) => fileURLToPath(new URL(`../fixtures/cases/${name}`, import.meta.url));
const trainOn = async (name, settings = {}) => train(await readExamples(caseFile(name)), { cache, ...settings });
const labelsOf = async (model, texts) => (await model.predict(texts)).map(({ label }) => label);

test('a slip is mended', async () => {
  const model = await train((await loadDataset('sample')).train, { cache });
  expect(await model.predict('set an alram for seven')).toMatchObject({
    label: 'set_alarm',
    readAs: 'set an alarm for seven',
  });
});

describe('a shop that also greets', () => {
  let model;
  beforeAll(async () => {
    model = await trainOn('five-each.csv');
  });

  test('slips in greetings', async () => {
    expect(await labelsOf(model, ['helo', 'godbye', 'goodby'])).toEqual(['greet', 'bye', 'bye']);
  });

  test.each([
    'where is my parcel',
    'can I return the shoos box to Marcel',
    'is the latte mug refundable',
    'track order PARCL-42 or my_parcl at parcl.com',
    "I don't know where my parcel's gone",
  ])('leaves alone: %s', async (text) => {
    expect((await model.predict(text)).readAs).toBeNull();
  });

  test.each([
    'Good morning! Where is my parcel? Goodbye',
    'hey there where is my parcel thanks bye',
    'Howdy partner, trust all is rosy. Where is my parcel? Until next time!',
    'Dear shop,\n\nWhere is my pracel?\n\nYours truly,\nAda Byrne\nRefunds Officer\nada@example.com',
    'Where is my parcel?\n\nOn Monday, Shop wrote:\n> how do I get a refund\n> I want my money back',
  ])('the request outranks its wrapping: %j', async (text) => {
    expect(await model.predict(text)).toMatchObject({
      label: 'track_order',
      readAs: expect.stringMatching(/^where is my parcel\??$/i),
    });
  });

  test('a greeting lets nothing in, and alone is still one', async () => {
    const texts = [
      'Hello, who painted the Mona Lisa? Bye!',
      'hi what is the square root of nine',
      'Hello, good morning!',
      'hi there',
    ];
    expect(await labelsOf(model, texts)).toEqual([null, null, 'greet', 'greet']);
  });

  test('answers alike alone, in a batch, and exported without its examples', async () => {
    const texts = ['Hi, wher is my pracel? Thanks, Jo', 'I do not want a refund', '🍕', 'when do you open', 'helo'];
    const brief = ({ label, readAs, oodScore }) => ({ label, readAs, oodScore: expect.closeTo(oodScore, 4) });
    const together = (await model.predict(texts)).map(brief);
    expect(await Promise.all(texts.map((text) => model.predict(text)))).toMatchObject(together);
    const bytes = await model.export({ examples: false });
    expect(await (await load(bytes, { cache })).predict(texts)).toMatchObject(together);
    for (const { text } of model.examples)
      if (text.includes(' ')) expect(Buffer.from(bytes).includes(text), text).toBe(false);
  });
});

test('emoji and unknown scripts match only themselves', async () => {
  const model = await trainOn('emoji.csv');
  expect(await labelsOf(model, ['👎', '❌', '😡', '🍕', 'ขอบคุณ', '???'])).toEqual(Array(6).fill(null));
  expect(await labelsOf(model, ['👍', '👍🏽👍🏽', 'where is my parcel 😡😡'])).toEqual([
    'affirm',
    'affirm',
    'track_order',
  ]);
});

test('unrelated Chinese is rejected even by the English encoder', async () => {
  const model = await trainOn('chinese.csv', { encoder: DEFAULT_ENCODER });
  const texts = [];
  for await (const text of readTexts(caseFile('chinese-unrelated.txt'))) texts.push(text);
  expect(await labelsOf(model, texts.flat())).toEqual([null, null, null, null]);
});

test('a refusal is not the thing refused, and a fault is still a request', async () => {
  const model = await trainOn('negation.csv');
  expect(await labelsOf(model, ['I do not want a refund', "please don't refund my last purchase"])).toEqual([
    null,
    null,
  ]);
  expect((await model.predict('I do not feel great')).label).not.toBe('feel_good');
  const requests = ['my order has not arrived yet', "I don't want a refund, where is my parcel?", 'I feel great'];
  expect(await labelsOf(model, requests)).toEqual(['track_order', 'track_order', 'feel_good']);
});

test('the examples can say that a refusal is an intent', async () => {
  const declines = ["I don't want the newsletter", 'I do not need your emails', 'no more newsletters'];
  const examples = [
    ...(await readExamples(caseFile('negation.csv'))),
    ...declines.map((text) => ({ text, label: 'opt_out' })),
  ];
  expect((await (await train(examples, { cache })).predict('I do not want your newsletter')).label).toBe('opt_out');
});

test('every step can be switched off', async () => {
  const options = {
    normalForm: false,
    unreadable: false,
    spelling: false,
    request: false,
    refusal: false,
    smallTalk: false,
    values: false,
    opposites: false,
    questions: false,
    several: false,
  };
  const model = await trainOn('negation.csv', { options });
  const answers = await model.predict(['Hi, where is my pracel 😡', 'ｒｅｆｕｎｄ', 'I do not want a refund']);
  expect(answers.map(({ readAs }) => readAs)).toEqual([null, null, null]);
  expect(answers[2].label).toBe('refund');
});
