// The shop's bot of examples/, and slots from a project's files to a prediction.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readExamples, train } from '@ood/classifier';
import { open } from '@ood/runtime';
import { learn, train as trainAnywhere } from '@ood/runtime/train';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { startConversation } from '../../../../examples/shop/bot.js';
import { readLog } from '../log/read-log.ts';
import { formatTypes } from '../outputs/format-types.ts';
import { findFiles } from './find-files.ts';
import { fitProject } from './fit-project.ts';
import { readProject } from './read-project.ts';

const SHOP = fileURLToPath(new URL('../../../../examples/shop', import.meta.url));
const quiet = { threads: 1, onWarning() {} };
const PAID = 'I paid $90 for order 77231, refund $20 of it';
const valuesOf = ({ slots }) => Object.fromEntries(slots.map(({ name, value }) => [name, value]));
let model;

async function fit(path) {
  const project = await readProject(path);
  return (await fitProject(project, await findFiles(project), quiet)).model;
}

beforeAll(async () => {
  model = await fit(SHOP);
});

test('the bot asks for what is missing, confirms, and offers a suggestion', async () => {
  const answer = startConversation(model);
  for (const [said, answered] of [
    ['I want to cancel my purchase', 'What is the order number?'],
    ["it's 48213", 'Cancel order 48213?'],
    ['maybe', 'Sorry, I did not catch that. Cancel order 48213?'],
    ['yes, cancel it', 'Done.'],
    [PAID, 'Refund 20 for order 77231?'],
    ["no, don't", 'All right, I have left it. What else can I do?'],
    ['where is my blender', 'What is the order number?'],
    ['get me a human', 'A colleague will be with you shortly.'],
    ['the shoes do not fit', 'Do you want to return an item?'],
    ['yes', 'What is the order number?'],
    ['31877', 'Your return label is in your inbox.'],
    ['what is the capital of Peru', 'I can only help with orders, refunds and deliveries.'],
  ])
    expect([said, await answer(said)]).toEqual([said, answered]);
});

test("a slot's value does not decide the intent", async () => {
  for (const product of ['mixer', 'sofa', 'headphones'])
    expect(await model.predict(`where is my ${product}`)).toMatchObject({
      label: 'track_order',
      slots: [{ text: product }],
    });
  for (const text of ['where is my wife', 'I love my kettle', 'how do I clean my blender'])
    expect((await model.predict(text)).label).toBeNull();
});

test('an accepted text has a new value of the right kind as its slot, and no other new word', async () => {
  const predictions = await model.predict(['has my sofa shipped', 'has my parcel shipped already']);
  expect(predictions.map(valuesOf)).toEqual([{ product: 'sofa' }, {}]);
});

test('a date keeps the word that sets it', async () => {
  const { slots } = await model.predict('can you deliver next Thursday', { now: '2026-03-11T09:30' });
  expect(slots).toMatchObject([{ text: 'next Thursday', value: '2026-03-19' }]);
});

test('spans count in the text as it was given', async () => {
  const prediction = await model.predict('  Hi there!\nPlese refnd twenty five euros for ordr 12345. Thanks, Bob');
  expect(prediction.readAs).not.toBeNull();
  expect(prediction.slots).toEqual([
    { name: 'amount', text: 'twenty five euros', value: 25, currency: 'EUR', start: 24, end: 41 },
    { name: 'order', text: '12345', value: '12345', start: 51, end: 56 },
  ]);
  const part = fc.constantFrom(
    ...'Hello,| |\n|😀|ﬁ|\u200b|REFUND|refnd|$20|４８２１３|48213|blendr|order|\ud800|and cancel|Friday|é|. '.split(
      '|',
    ),
  );
  const property = fc.asyncProperty(fc.array(part, { maxLength: 12 }), fc.constantFrom('', ' '), async (parts, gap) => {
    const whole = await model.predict(parts.join(gap));
    for (const { text, slots } of [whole, ...whole.requests])
      for (const [at, slot] of slots.entries()) {
        expect(slot.text).toBe(text.slice(slot.start, slot.end));
        expect(slot.start).toBeGreaterThanOrEqual(slots[at - 1]?.end ?? 0);
        expect(slot.end).toBeGreaterThan(slot.start);
      }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('each of several requests has its own slots', async () => {
  const { text, label, slots, requests } = await model.predict('Please cancel order 11111 and also track order 22222');
  expect(requests.map((own) => [own.label, valuesOf(own).order])).toEqual([
    ['cancel_order', '11111'],
    ['track_order', '22222'],
  ]);
  expect(slots.map(({ start, end }) => text.slice(start, end))).toEqual([label === 'cancel_order' ? '11111' : '22222']);
});

test('a bare value fills the slot that was asked for, and a reply is not handed over', async () => {
  const fallback = async () => 'human_agent';
  const reply = { label: null, reason: 'reply' };
  const asked = (text, slot) => model.predict(text, { expect: slot, now: '2026-03-11T23:30:00-08:00' });
  expect(await asked('how about tomorrow?', 'when')).toMatchObject({ ...reply, slots: [{ value: '2026-03-12' }] });
  expect(await asked('20', 'amount')).toMatchObject({ ...reply, slots: [{ value: 20 }] });
  expect(await asked('cancel order 48213', 'order')).toMatchObject({
    label: 'cancel_order',
    slots: [{ value: '48213' }],
  });
  for (const text of ['no idea', '123', 'not 48213']) expect((await asked(text, 'order')).reason).not.toBe('reply');
  expect((await asked('in two weeks', 'product')).reason).not.toBe('reply');
  await expect(asked('a', 'ordr')).rejects.toThrow('order');
  expect(await model.predict('yes', { expect: 'confirmation', fallback })).toMatchObject({ ...reply, reply: 'yes' });
});

test('"intents" takes a prefix', async () => {
  const predictions = await model.predict([PAID, 'cancel my order'], { intents: ['re*'] });
  expect(predictions.map(({ reason }) => reason)).toEqual(['accepted', 'excluded']);
  await expect(model.predict('a', { intents: ['faq/*'] })).rejects.toThrow('Unknown intent');
});

test('slots survive learn, which reads no answer as markup', async () => {
  const text = 'send [this](amount) back to you';
  const { model: learnt } = await learn(model, [{ text, label: 'return_item' }]);
  expect(learnt.examples).toContainEqual({ text, label: 'return_item', origin: 'answer' });
  expect(valuesOf(await learnt.predict(PAID))).toEqual({ order: '77231', amount: 20 });
});

test('evaluation scores each slot, and the types name them', async () => {
  const rows = ['cancel order [12345](order)', 'cancel [order](order) 54321'].map((text) => ({
    text,
    label: 'cancel_order',
  }));
  expect(await model.evaluate(rows)).toMatchObject({ slotF1: 0.5, slots: [{ label: 'order', support: 2, f1: 0.5 }] });
  expect(formatTypes(model.labels, model.data.state.slots.slots)).toContain('{ name: "amount"; value: number | null;');
});

test('a static model learns marks in code, with no Node, and exports none of their words', async () => {
  const plain = (await readExamples(join(SHOP, 'examples.csv'))).map(({ text, label }) => ({ text, label }));
  const lender = await train(plain, { ...quiet, encoder: 'static' });
  expect(lender.data.state.slots).toBeNull();
  const marked = [
    'fly from [Oslo](from) to [NYC](to:New York)',
    'a flight to [Rome](to) from [Lima](from)',
    'fly to [Cairo](to)',
  ]
    .concat('I need a flight from [Paris](from) to [Port Louis](to)', 'leave from [Delhi](from)')
    .map((text) => ({ text, label: 'fly' }));
  const trained = await trainAnywhere([...plain, ...marked], { from: await lender.export(), onWarning() {} });
  const again = await open(await trained.toBytes());
  expect(valuesOf(await again.predict('a flight to nyc from Madrid'))).toEqual({ to: 'New York', from: 'Madrid' });
  const asked = await again.predict(['to Aix-en-Provence', 'fly', 'talk to a human'], { expect: 'from' });
  expect(asked.map(({ label }) => label)).toEqual([null, 'fly', 'human_agent']);
  expect(valuesOf(asked[0])).toEqual({ from: 'Aix-en-Provence' });
  expect(Buffer.from(await lender.with(trained.data).export()).includes('Port Louis')).toBe(false);
});

test("a project's faulty slot is reported with its line", async () => {
  const folder = await temporaryFolder();
  await writeFile(join(folder, 'examples.csv'), await readFile(join(SHOP, 'examples.csv')));
  await writeFile(join(folder, 'ood.yaml'), "examples: examples.csv\nslots:\n  order: { pattern: '(' }\n");
  await expect(fit(folder)).rejects.toThrow(/line 3.*"order"/);
});

test('a log gives its requests, and not its replies', async () => {
  const file = join(await temporaryFolder(), 'log.jsonl');
  const lines = await model.predict(['yes', 'get me a human'], { expect: 'confirmation' });
  await writeFile(
    file,
    lines.map((line) => `${JSON.stringify({ time: 'now', ...line, expect: 'confirmation' })}\n`).join(''),
  );
  expect(await readLog(file)).toEqual(['get me a human']);
});
