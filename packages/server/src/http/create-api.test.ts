import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../limits.ts';
import { createMetrics } from '../metrics.ts';
import { createApi } from './create-api.ts';

/** The routes over a model that echoes, after `gate` resolves. */
async function start({ gate, ...options } = {}) {
  async function predict({ texts }) {
    await gate;
    if (texts.includes('boom')) throw new Error('secret');
    return texts.map((text) => ({ text, reason: text === 'odd' ? 'unfamiliar' : 'accepted' }));
  }
  const pool = { predict, readyWorkers: 2 };
  const current = { pool, checksum: 'abc', method: 'echo', intents: [{ label: 'private' }, { label: 'b' }] };
  const model = { current, failedReload: { time: 'now', message: '/srv/m.ood: damaged' } };
  const defaults = { model, metrics: createMetrics(), origins: [], isStopping: () => false, onError: vi.fn() };
  const app = await createApi({ ...defaults, ...options });
  const post = (payload, headers) => app.inject({ method: 'POST', url: '/predict', payload, headers });
  return { app, post };
}

it('gives an object for "text" and an array for "texts", whatever the body is declared to be', async () => {
  const { post } = await start();
  expect((await post({ text: '' })).json()).toMatchObject({ text: '' });
  expect((await post({ texts: ['a', 'b'] })).json()).toMatchObject([{ text: 'a' }, { text: 'b' }]);
  expect((await post({ texts: [] })).json()).toEqual([]);
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  expect((await post('\ufeff{"text":"é\ufffd"}', form)).json()).toMatchObject({ text: 'é\ufffd' });
});

describe('it stays up after', () => {
  it.each([
    ['malformed JSON', '{"text": ', 400, 'not valid JSON'],
    ['Latin-1', Buffer.from('{"text": "café"}', 'latin1'), 400, 'not valid UTF-8'],
    ['an empty body', '', 400, 'Send {"text"'],
    ['a body of null', 'null', 400, 'Send {"text"'],
    ['no text', {}, 400, 'Send {"text"'],
    ['both kinds', { text: 'a', texts: [] }, 400, 'Send {"text"'],
    ['a number for a text', { text: 5 }, 400, 'must be string'],
    ['a string for a list', { texts: 'a' }, 400, 'must be array'],
    ['a misspelled key', { text: 'a', false_reject: 0 }, 400, 'Unknown key "false_reject"'],
    ['a misspelled text', { txt: 'a' }, 400, 'Unknown key "txt"'],
    ['a key that objects inherit', '{"text": "a", "__proto__": {}}', 400, 'Unknown key "__proto__"'],
    ['a rate of 1', { text: 'a', falseReject: 1 }, 400, 'falseReject'],
    ['a top of 0', { text: 'a', top: 0 }, 400, '"top"'],
    ['no intents', { text: 'a', intents: [] }, 400, '"intents"'],
    ['a strict rate of 40', { text: 'a', strict: { b: 40 } }, 400, '"strict/b"'],
    ['too many texts', { texts: Array(LIMITS.textsPerRequest + 1).fill('') }, 413, 'at most 256 texts'],
    ['too many bytes', { text: 'a'.repeat(LIMITS.bodyBytes) }, 413, 'at most 1048576 bytes'],
    ['a gzipped body', gzipSync('{"text": "a"}'), 415, 'not compressed'],
    ['a failure of the model', { text: 'boom' }, 500, 'The model failed'],
  ])('%s', async (_, payload, statusCode, message) => {
    const { post } = await start();
    const response = await post(payload, { 'content-type': 'application/json' });
    expect([response.statusCode, response.json().message]).toEqual([statusCode, expect.stringContaining(message)]);
    expect((await post({ text: 'a' })).statusCode).toBe(200);
  });

  it.each([
    ['many texts', { texts: Array(LIMITS.textsPerRequest).fill('a') }],
    ['huge texts', { text: 'a'.repeat(LIMITS.bodyBytes - 20) }],
  ])('an overload of %s, which leaves room for a line', async (_, large) => {
    let open;
    const { post, app } = await start({ gate: new Promise((resolve) => (open = resolve)) });
    const fitting = LIMITS.waitingTexts / LIMITS.textsPerRequest;
    const requests = Array.from({ length: fitting + 1 }, () => post(large));
    expect(await Promise.race(requests)).toMatchObject({ statusCode: 503, headers: { 'retry-after': '1' } });
    const line = post({ text: 'a' });
    const waiting = `ood_queue_texts ${fitting * (large.texts?.length ?? 1) + 1}\n`;
    await vi.waitFor(async () => expect((await app.inject('/metrics')).body).toContain(waiting), 60_000);
    expect((await app.inject('/health')).json()).toMatchObject({ status: 'ok', intents: 2 });
    open();
    expect((await Promise.all(requests)).filter(({ statusCode }) => statusCode === 200)).toHaveLength(fitting);
    expect([(await line).statusCode, (await post(large)).statusCode]).toEqual([200, 200]);
  });
});

it('describes its routes in OpenAPI, with the key if it has one', async () => {
  const { openapi, paths, security } = (await (await start()).app.inject('/openapi.json')).json();
  expect([openapi, Object.keys(paths), security]).toEqual([
    '3.1.0',
    ['/predict', '/model/parse', '/feedback', '/model', '/metrics', '/health'],
    undefined,
  ]);
  const { requestBody, responses } = paths['/predict'].post;
  expect(Object.keys(responses)).toEqual(['200', '400', '401', '403', '413', '415', '500', '503']);
  const { properties } = requestBody.content['application/json'].schema;
  expect(Object.keys(properties)).toEqual([
    'text',
    'texts',
    'id',
    'falseReject',
    'margin',
    'intents',
    'top',
    'strict',
    'expect',
    'now',
    'minConfidence',
  ]);
  expect((await (await start({ apiKey: 'k' })).app.inject('/openapi.json')).json().security).toEqual([{ apiKey: [] }]);
});

it('refuses a query, a wrong method and a declared compression', async () => {
  const { app, post } = await start();
  const restricted = await app.inject({ method: 'POST', url: '/predict?intents=a', payload: { text: 'a' } });
  expect([restricted.statusCode, restricted.json().message]).toEqual([400, expect.stringContaining('"intents"')]);
  expect(await app.inject('/predict?text=a')).toMatchObject({ statusCode: 405, headers: { allow: 'POST' } });
  expect(await app.inject({ method: 'POST', url: '/model', payload: 'x' })).toMatchObject({ statusCode: 405 });
  expect((await app.inject('/nothing')).statusCode).toBe(404);
  expect((await post('x', { 'content-encoding': 'br' })).statusCode).toBe(415);
});

it.each([
  [{}, { origin: 'https://other.example' }, 403],
  [{}, { origin: 'null' }, 403],
  [{}, { origin: 'http://localhost:8080' }, 403],
  [{}, { origin: 'http://localhost:3000' }, 200],
  [{}, { host: 'other.example:3000', origin: 'http://other.example:3000' }, 403],
  [{}, { host: '127.0.0.1.other.example' }, 403],
  [{ origins: ['https://other.example'] }, { origin: 'https://other.example' }, 200],
  [{ isOpen: true }, { host: 'ood' }, 200],
  [{ isOpen: true }, { host: 'ood', origin: 'https://other.example' }, 403],
  [{ isOpen: true }, { host: 'ood', origin: 'https://proxy.example', 'sec-fetch-site': 'same-origin' }, 200],
  [{ apiKey: 'k' }, { host: 'ood', authorization: 'Bearer k' }, 200],
])('with %j, a plain-text POST with %j gets %i, and is logged only if answered', async (options, headers, status) => {
  const log = { add: vi.fn() };
  const { post } = await start({ ...options, log });
  const response = await post('{"text":"a"}', { host: 'localhost:3000', 'content-type': 'text/plain', ...headers });
  expect([response.statusCode, log.add.mock.calls.length]).toEqual([status, status === 200 ? 1 : 0]);
});

describe('with a key', () => {
  it('answers only those who have it', async () => {
    const { app, post } = await start({ apiKey: 's3cret' });
    for (const authorization of ['', 'Bearer', 'Bearer s3cre', 'Bearer s3crets', 's3cret', 'Basic s3cret']) {
      const refused = { statusCode: 401, headers: { 'www-authenticate': 'Bearer' } };
      expect(await post({ text: 'a' }, { authorization })).toMatchObject(refused);
    }
    for (const url of ['/model', '/metrics']) expect((await app.inject(url)).statusCode).toBe(401);
    for (const authorization of ['Bearer s3cret', 'bearer s3cret'])
      expect((await post({ text: 'a' }, { authorization })).statusCode).toBe(200);
  });

  it('shows anyone the page and its health, but no path and no intent', async () => {
    const { app } = await start({ apiKey: 's3cret' });
    for (const url of ['/', '/try.js', '/openapi.json', '/health'])
      expect(await app.inject(url)).toMatchObject({
        statusCode: 200,
        body: expect.not.stringMatching(/srv|private|s3cret/),
      });
    const health = await app.inject({ url: '/health', headers: { authorization: 'Bearer s3cret' } });
    expect(health.json().failedReload.message).toBe('/srv/m.ood: damaged');
  });

  it.each(['', 'clé', 'a\n'])('refuses %j, which no client could send', async (apiKey) => {
    await expect(start({ apiKey })).rejects.toThrow('printable ASCII');
  });
});

it('lets in the pages of the given origins, whose preflights have no key, and no others', async () => {
  const allowed = ({ headers }) => headers['access-control-allow-origin'];
  const origin = 'https://app.example';
  const { app, post } = await start({ apiKey: 'k', origins: ['https://App.example:443/'] });
  const asking = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'authorization' };
  expect(await app.inject({ method: 'OPTIONS', url: '/predict', headers: { origin, ...asking } })).toMatchObject({
    statusCode: 204,
    headers: { 'access-control-allow-origin': origin, 'access-control-allow-headers': 'authorization' },
  });
  expect(allowed(await post({ text: 'a' }, { origin }))).toBe(origin);
  expect(allowed(await post({ text: 'a' }, { origin: `${origin}.other.example` }))).toBeUndefined();
  expect(allowed(await (await start()).post({ text: 'a' }, { origin }))).toBeUndefined();
  expect(allowed(await (await start({ origins: ['*'] })).post({ text: 'a' }, { origin }))).toBe('*');
  for (const wrong of ['app.example', 'localhost:8080', 'https://app.example/chat', 'https://*.example'])
    await expect(start({ origins: [wrong] })).rejects.toThrow('is not an origin');
});
