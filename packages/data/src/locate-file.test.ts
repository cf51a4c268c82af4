import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { locateFile } from './locate-file.ts';
import type { SplitFile } from './manifest.ts';
import { folderWith } from './testing/files.ts';

const CONTENT = 'text,label\nhi,greet\n';

beforeEach(() => {
  vi.stubEnv('OOD_DATA_MIRROR', '');
  return () => vi.unstubAllEnvs();
});

/** Serves these answers in turn, and then the last one again. A number is a status. */
async function serve(
  ...answers: (string | number)[]
): Promise<{ file: SplitFile; cache: Cache; requests: () => number }> {
  let requests = 0;
  const server = createServer((_request, response) => {
    const answer = answers[Math.min(requests++, answers.length - 1)];
    if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(answer);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/train.csv`;
  return {
    file: { path: 'toy/train.csv', url, sha256: createHash('sha256').update(CONTENT).digest('hex') },
    cache: new Cache({ directory: await folderWith() }),
    requests: () => requests,
  };
}

test('downloads once, with a retry and progress', async () => {
  const { file, cache, requests } = await serve(503, CONTENT);
  const onProgress = vi.fn();
  const path = await locateFile(file, { cache, onProgress });
  expect(await readFile(path, 'utf8')).toBe(CONTENT);
  expect(onProgress).toHaveBeenLastCalledWith({ step: 'Downloading train.csv', done: 20, total: 20 });
  expect(await locateFile(file, { cache })).toBe(path);
  expect(requests()).toBe(2);
});

test('refuses a corrupt download and keeps nothing', async () => {
  const { file, cache } = await serve('something else');
  await expect(locateFile(file, { cache })).rejects.toThrow('checksum');
  expect((await cache.usage()).filter(({ files }) => files > 0)).toEqual([]);
});

test('says how to work offline', async () => {
  const { file, cache } = await serve(404);
  await expect(locateFile(file, { cache })).rejects.toThrow(
    /404.*set OOD_DATA_MIRROR to a folder that holds toy\/train.csv/,
  );
  vi.stubEnv('OOD_DATA_MIRROR', await folderWith({ 'toy/train.csv': CONTENT }));
  expect(await readFile(await locateFile(file, { cache }), 'utf8')).toBe(CONTENT);
});

test('reads a mirror instead, and verifies it', async () => {
  const { file, cache, requests } = await serve(CONTENT);
  const mirror = await folderWith({ 'toy/train.csv': CONTENT });
  vi.stubEnv('OOD_DATA_MIRROR', mirror);
  expect(await locateFile(file, { cache })).toBe(join(mirror, 'toy/train.csv'));
  await expect(locateFile(file, { cache, mirror: await folderWith({ 'toy/train.csv': 'x' }) })).rejects.toThrow(
    'its checksum is',
  );
  await expect(locateFile(file, { cache, mirror: await folderWith() })).rejects.toThrow('the mirror lacks this file');
  expect(requests()).toBe(0);
});

test.each([{}, { 'toy/train.csv': 'x' }])('gets past the mirror %j in both ways that it advises', async (files) => {
  const { file, cache } = await serve(CONTENT);
  const mirror = await folderWith({ 'toy/other.csv': '', ...files });
  const located = async () => readFile(await locateFile(file, { cache }), 'utf8');
  vi.stubEnv('OOD_DATA_MIRROR', mirror);
  await expect(located()).rejects.toThrow(`Save ${file.url} there, or unset OOD_DATA_MIRROR to download it.`);
  await writeFile(join(mirror, file.path), await (await fetch(file.url)).text());
  expect(await located()).toBe(CONTENT);
  vi.stubEnv('OOD_DATA_MIRROR', undefined);
  expect(await located()).toBe(CONTENT);
});
