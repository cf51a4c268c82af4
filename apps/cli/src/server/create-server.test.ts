import { describe, expect, it, vi } from 'vitest';
import { createServer } from './create-server.ts';
import { LIMITS } from './schemas.ts';

/** A server whose model echoes, after `gate` resolves. */
async function serve({ gate, ...options } = {}) {
  const predict = vi.fn(async (texts, { falseReject }) => {
    await gate;
    if (texts.includes('boom')) throw new Error('secret');
    return texts.map((text) => ({ text, familiarity: falseReject, nearest: [] }));
  });
  const onError = vi.fn();
  const model = { predict, method: 'echo', labels: ['a', 'b'], falseReject: 0.1, backend: 'none' };
  const server = await createServer({ model: () => model, onError, ...options });
  const post = (payload, headers) => server.inject({ method: 'POST', url: '/predict', payload, headers });
  return { server, predict, post, onError };
}

it('gives an object for "text" and an array for "texts", with examples only when told', async () => {
  const { post } = await serve();
  expect((await post({ text: '' })).json()).toEqual({ text: '' });
  expect((await post({ texts: ['a', 'b'] })).json()).toEqual([{ text: 'a' }, { text: 'b' }]);
  expect((await post({ texts: [] })).json()).toEqual([]);
  expect((await post('{"text":"a"}', { 'content-type': 'application/x-www-form-urlencoded' })).json()).toEqual({
    text: 'a',
  });
  expect((await (await serve({ showExamples: true })).post({ text: 'a' })).json()).toEqual({ text: 'a', nearest: [] });
});

it('joins requests that arrive together, unless their thresholds differ', async () => {
  const { post, predict } = await serve({ thresholds: { falseReject: 0.2 } });
  const answers = await Promise.all([
    post({ text: 'a' }),
    post({ texts: ['b', 'c'] }),
    post({ text: 'd', falseReject: 0.5 }),
  ]);
  expect(predict.mock.calls.map(([texts]) => texts)).toEqual([['a', 'b', 'c'], ['d']]);
  expect(answers.map((answer) => answer.json())).toEqual([
    { text: 'a', familiarity: 0.2 },
    [
      { text: 'b', familiarity: 0.2 },
      { text: 'c', familiarity: 0.2 },
    ],
    { text: 'd', familiarity: 0.5 },
  ]);
});

describe('it stays up after', () => {
  it.each([
    ['malformed JSON', '{"text": ', 400, 'not valid JSON'],
    ['an empty body', '', 400, 'Send {"text"'],
    ['no text', {}, 400, 'Send {"text"'],
    ['both kinds', { text: 'a', texts: [] }, 400, 'Send {"text"'],
    ['a number for a text', { text: 5 }, 400, 'must be string'],
    ['a string for a list', { texts: 'a' }, 400, 'must be array'],
    ['a misspelled key', { text: 'a', false_reject: 0 }, 400, 'Unknown key "false_reject"'],
    ['a rate of 1', { text: 'a', falseReject: 1 }, 400, 'falseReject'],
    ['too many texts', { texts: Array(LIMITS.textsPerRequest + 1).fill('') }, 413, 'at most 256 texts'],
    ['too many bytes', { text: 'a'.repeat(LIMITS.bodyBytes) }, 413, 'at most 1048576 bytes'],
    ['a failure of the model', { text: 'boom' }, 500, 'The model failed'],
  ])('%s', async (_, payload, statusCode, message) => {
    const { post } = await serve();
    const response = await post(payload, { 'content-type': 'application/json' });
    expect([response.statusCode, response.json().message]).toEqual([statusCode, expect.stringContaining(message)]);
    expect((await post({ text: 'a' })).statusCode).toBe(200);
  });

  it('overload', async () => {
    let open;
    const { post, server } = await serve({ gate: new Promise((resolve) => (open = resolve)) });
    const batches = LIMITS.waitingTexts / LIMITS.textsPerRequest;
    const requests = Array.from({ length: batches + 1 }, () =>
      post({ texts: Array(LIMITS.textsPerRequest).fill('a') }),
    );
    expect(await Promise.race(requests)).toMatchObject({ statusCode: 503, headers: { 'retry-after': '1' } });
    expect((await server.inject('/health')).json()).toMatchObject({ status: 'ok', intents: 2 });
    open();
    expect((await Promise.all(requests)).filter(({ statusCode }) => statusCode === 200)).toHaveLength(batches);
    expect((await post({ text: 'a' })).statusCode).toBe(200);
  });
});

it('describes its routes in OpenAPI', async () => {
  const { openapi, paths } = (await (await serve()).server.inject('/openapi.json')).json();
  expect([openapi, Object.keys(paths)]).toEqual(['3.1.0', ['/predict', '/health']]);
  expect(Object.keys(paths['/predict'].post.responses)).toEqual(['200', '400', '413', '503']);
});
