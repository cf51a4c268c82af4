import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it, vi } from 'vitest';
import { createMetrics } from '../metrics.ts';
import { TrafficLog } from '../traffic-log.ts';
import { toRasa } from './add-rasa-parse.ts';
import { createApi } from './create-api.ts';

const text = '😀 mail ann@example.org';
const ranking = ['send', 'faq/hours', 'faq/prices'].map((label, place) => ({ label, score: 1 - place / 10 }));
const slots = [{ name: 'to', text: 'ann@example.org', value: 'ann@example.org', start: 8, end: 23 }];

async function start(label, options = {}) {
  const pool = {
    predict: async () => [{ text, label, reason: label ? 'accepted' : 'unfamiliar', ranking, slots, requests: [] }],
  };
  const model = { current: { intents: ranking, pool, checksum: 'abc' } };
  const app = await createApi({
    model,
    metrics: createMetrics(),
    origins: [],
    isStopping: () => false,
    onError: vi.fn(),
    ...options,
  });
  return (payload, url = '/model/parse', headers = {}) => app.inject({ method: 'POST', url, payload, headers });
}

it("answers what Rasa's own client sends, with places in characters", async () => {
  const parsed = (await (await start('send'))({ text, token: null, message_id: 'default' })).json();
  expect(parsed).toEqual({
    text,
    intent: { name: 'send', confidence: expect.closeTo(1 / (1 + Math.exp(-1) + Math.exp(-2))) },
    entities: [{ entity: 'to', value: 'ann@example.org', start: 7, end: 22, extractor: 'ood' }],
    intent_ranking: [parsed.intent, { name: 'faq', confidence: expect.closeTo(1 - parsed.intent.confidence) }],
  });
});

it('puts nlu_fallback first for a rejection, and knows retrieval intents and buttons', async () => {
  const { intent, intent_ranking } = (await (await start(null))({ text })).json();
  expect([intent, ...intent_ranking].map(({ name }) => name)).toEqual(['nlu_fallback', 'nlu_fallback', 'send', 'faq']);
  const post = await start('faq/hours');
  expect((await post({ text })).json()).toMatchObject({
    intent: { name: 'faq' },
    response_selector: { faq: { response: { intent_response_key: 'faq/hours', utter_action: 'utter_faq/hours' } } },
  });
  expect((await post({ text: '/send{"to": 1}' })).json()).toMatchObject({
    intent: { name: 'send' },
    entities: [{ entity: 'to', value: 1 }],
  });
});

it('takes the key as a token or a header, and refuses a request without it', async () => {
  const post = await start('send', { apiKey: 'k' });
  const sent = [
    post({ text, token: 'k' }),
    post({ text }, '/model/parse?token=k'),
    post({ text }, '/model/parse', { authorization: 'Bearer k' }),
    post({ text, token: 'other' }),
    post({ text }),
    post({ text }, '/model/parse?token=k&emulation_mode=luis'),
  ];
  expect((await Promise.all(sent)).map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 401, 401, 400]);
});

it("logs what was expected and allowed, and a slot's name alone", async () => {
  const file = join(await temporaryFolder(), 'log.jsonl');
  const log = new TrafficLog(file, { onWarning() {}, onLost() {} });
  await (await start('send', { log }))({ text, expect: 'to', intents: ['send'] }, '/predict');
  await log.flushed();
  const line = await readFile(file, 'utf8');
  expect(JSON.parse(line)).toMatchObject({ expect: 'to', intents: ['send'], slots: [{ name: 'to' }] });
  expect(line).not.toContain('ann@');
});

it('gives full confidence to an intent that a fallback chose over the best guess', () => {
  const ranking = [
    { label: 'cancel', score: 1 },
    { label: 'order', score: 0.2 },
  ];
  expect(toRasa({ text: 'five margs', label: 'order', ranking, slots: [] }).intent).toEqual({
    name: 'order',
    confidence: 1,
  });
});
