import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { download } from './download.ts';
import { BODY, serve, status, whole } from './testing/serve-file.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn(async () => {}) }));
beforeEach(() => void sleep.mockClear());

const waits = () => sleep.mock.calls.map(([milliseconds]) => milliseconds);

test.each([
  [429, { 'retry-after': '7' }, [7000]],
  [503, { 'retry-after': '7' }, [7000]],
  [429, { ratelimit: '"resolvers";r=0;t=55' }, [55_000]],
  [429, { ratelimit: '"resolvers";r=10;t=55' }, []],
  [429, { 'retry-after': 'soon' }, []],
  [429, { 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, []],
])('after %i with %o, waits %o ms and says so', async (code, headers, expected) => {
  const { options } = await serve(status(code, headers), whole);
  const steps = [];
  await download({ ...options, onProgress: ({ step }) => steps.push(step) });
  expect(waits()).toEqual(expected);
  expect(steps.filter((step) => /^Waiting \d+ s, as 127\.0\.0\.1:\d+ asks$/.test(step))).toHaveLength(expected.length);
});

test('Retry-After may be a date', async () => {
  const { options } = await serve(status(429, { 'retry-after': new Date(Date.now() + 200_000).toUTCString() }), whole);
  await download(options);
  expect(waits()).toEqual([expect.toSatisfy((wait) => wait > 100_000 && wait <= 200_000)]);
});

test('a long wait is left to the user', async () => {
  const { options, requests } = await serve(status(429, { 'retry-after': '3600' }), whole);
  await expect(download(options)).rejects.toMatchObject({
    name: 'DownloadError',
    status: 429,
    message: expect.stringContaining('too many requests: try again in 60 minutes.'),
  });
  expect([requests.length, waits()]).toEqual([1, []]);
});

test.each([301, 302, 303, 307, 308])('follows %i, and the token stays with its host', async (code) => {
  const storage = await serve(whole);
  const hub = await serve(status(code, { location: '/moved' }), status(code, { location: storage.options.url }));
  const path = await download({ ...hub.options, headers: { authorization: 'Bearer token' } });
  expect(await readFile(path, 'utf8')).toBe(BODY);
  const tokens = [...hub.requests, ...storage.requests].map(({ headers }) => headers.authorization);
  expect(tokens).toEqual(['Bearer token', 'Bearer token', undefined]);
});

test.runIf(process.platform === 'linux')('a place that cannot be written is found before any request', async () => {
  const { options, requests } = await serve(whole);
  await expect(download({ ...options, path: '/proc/nope/file' })).rejects.toThrow('/proc/nope/file: cannot be written');
  expect(requests).toEqual([]);
});
