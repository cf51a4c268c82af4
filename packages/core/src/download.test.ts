import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { download } from './download.ts';
import type { Progress } from './progress.ts';
import { BODY, SHA256, serve, status, whole } from './testing/serve-file.ts';

type Answer = (response: ServerResponse) => void;

const corrupt: Answer = (response) => response.end(BODY.toUpperCase());
const stalled: Answer = (response) => response.writeHead(200, { 'content-length': BODY.length }).write('a line');
const cut: Answer = (response) =>
  response.writeHead(200, { 'content-length': BODY.length }).write('a line', () => response.destroy());

test('fetches a file once, with headers and progress, and shows it only when whole', async () => {
  const { options, requests } = await serve(whole);
  const reports: Progress[] = [];
  let shownEarly = false;
  const onProgress = (progress: Progress): void => {
    reports.push(progress);
    shownEarly ||= existsSync(options.path);
  };
  const path = await download({ ...options, headers: { 'x-client': 'test' }, onProgress });
  expect(await readFile(path, 'utf8')).toBe(BODY);
  expect(shownEarly).toBe(false);
  expect(reports[0].done).toBeLessThan(BODY.length);
  expect(reports.at(-1)).toEqual({ step: 'Downloading train.tsv', done: BODY.length, total: BODY.length });
  expect(await download(options)).toBe(options.path);
  expect(requests.map(({ headers }) => headers['x-client'])).toEqual(['test']);
});

test('a compressed response is verified unpacked, and has no total', async () => {
  const packed = gzipSync(BODY);
  const { options } = await serve((response) =>
    response.writeHead(200, { 'content-encoding': 'gzip', 'content-length': packed.length }).end(packed),
  );
  const reports: Progress[] = [];
  await download({ ...options, onProgress: (progress) => reports.push(progress) });
  expect(reports.at(-1)).toMatchObject({ done: BODY.length, total: undefined });
});

test.each<[string, Answer]>([
  ['503', status(503)],
  ['429', status(429)],
  ['a connection cut at once', (response) => response.destroy()],
  ['a connection cut midway', cut],
  ['a corrupt file', corrupt],
])('tries again after %s', async (_, failure) => {
  const { options, requests } = await serve(failure, failure, whole);
  expect(await readFile(await download(options), 'utf8')).toBe(BODY);
  expect(requests).toHaveLength(3);
  expect(await readdir(dirname(options.path))).toEqual(['train.tsv']);
});

test('does not try again after 404', async () => {
  const { options, requests } = await serve(status(404), whole);
  await expect(download(options)).rejects.toMatchObject({
    name: 'DownloadError',
    status: 404,
    message: `Could not download ${options.url}: the server answered 404.`,
  });
  expect(requests).toHaveLength(1);
});

test('a file that stays corrupt is refused and not kept', async () => {
  const { options, requests } = await serve(corrupt);
  await expect(download({ ...options, retries: 1 })).rejects.toThrow(`not ${SHA256}. The file was not kept.`);
  expect(requests).toHaveLength(2);
  expect(await readdir(dirname(options.path))).toEqual([]);
});

test('a cut file is refused even with no checksum', async () => {
  const { options } = await serve(cut);
  await expect(download({ ...options, sha256: undefined })).rejects.toMatchObject({ name: 'DownloadError' });
  expect(await readdir(dirname(options.path))).toEqual([]);
});

test('an abort stops it, with no retry and nothing left', async () => {
  const { options, requests } = await serve(stalled);
  const controller = new AbortController();
  const aborted = download({ ...options, signal: controller.signal, onProgress: () => controller.abort() });
  await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
  expect(requests).toHaveLength(1);
  expect(await readdir(dirname(options.path))).toEqual([]);
});

test('a body that fails before its first byte leaves nothing', async () => {
  const { options } = await serve(whole);
  const broken = async (): Promise<Response> =>
    new Response(new ReadableStream({ start: (body) => body.error(new Error('reset')) }));
  await expect(download({ ...options, fetch: broken, retries: 6 })).rejects.toThrow('reset.');
  expect(await readdir(dirname(options.path))).toEqual([]);
});

test("gives the network's own reason", async () => {
  const { options } = await serve(whole);
  const offline = (): Promise<Response> =>
    Promise.reject(new TypeError('fetch failed', { cause: new Error('no route') }));
  await expect(download({ ...options, fetch: offline })).rejects.toThrow(
    `Could not download ${options.url}: no route.`,
  );
});

test('two downloads of one file at once both succeed', async () => {
  const { options } = await serve(whole);
  await Promise.all([download(options), download(options)]);
  expect(await readFile(options.path, 'utf8')).toBe(BODY);
  expect(await readdir(dirname(options.path))).toEqual(['train.tsv']);
});
