import { existsSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Cache } from './cache.ts';
import { stepEach } from './step-each.ts';
import { cacheLimit, listFiles } from './trim-cache.ts';
import { writeWhole } from './write-whole.ts';

let cache: Cache;

beforeEach(async () => {
  cache = new Cache({ directory: await temporaryFolder() });
});
afterEach(() => vi.unstubAllEnvs());

const age = (path, days) => utimes(path, new Date(), new Date(Date.now() - days * 86_400_000));

/** A file of about a megabyte, last used so many days ago. */
async function plant(section, name, days, bytes = 1e6) {
  await writeWhole(cache.path(section, name), serialize(new Uint8Array(bytes)));
  await age(cache.path(section, name), days);
  return cache.path(section, name);
}

test('removes the longest unused results, and only as many as the limit asks', async () => {
  const files = [await plant('steps', 'read', 9), await plant('texts', 'a', 5), await plant('steps', 'b', 4)];
  files.push(await plant('texts', 'c', 3), await plant('downloads', 'd', 30));
  expect(await cache.trim()).toBe(0);
  await cache.read(files[0]);
  vi.stubEnv('OOD_CACHE_LIMIT', '0.0035');
  expect((await cache.trim()) / 1e6).toBeCloseTo(2);
  expect(files.map(existsSync)).toEqual([true, false, false, true, true]);
});

test("keeps downloads, TensorFlow, small steps, today's results and others' files, whatever the limit", async () => {
  const files = [
    await plant('downloads', 'hub/model.onnx', 99),
    await plant('downloads', 'hub/other.onnx.0123abcd.part', 2),
    await plant('native', 'tensorflow/lib.so', 99),
    await plant('native', 'tensorflow.part/wheel.part', 99),
    await plant('steps', 'model/commit', 99, 500),
    await plant('texts', 'in-use', 0.9),
    await plant('texts', '.ood-00000000-1-00000000.tmp', 0),
    await plant('texts', '../notes', 99),
  ];
  vi.stubEnv('OOD_CACHE_LIMIT', '0');
  expect(await cache.trim()).toBe(0);
  expect(files.every(existsSync)).toBe(true);
});

test('a write clears what killed runs left anywhere in the cache, once an hour', async () => {
  const leave = async () => [
    await plant('texts', 'a/.ood-00000000-1-00000000.tmp', 0.1),
    await plant('downloads', 'b/model.onnx.0123abcd.part', 8),
  ];
  let files = await leave();
  await cache.write(cache.path('steps', 'x'), 1);
  expect(files.map(existsSync)).toEqual([false, false]);
  files = await leave();
  await cache.write(cache.path('steps', 'x'), 2);
  expect(files.map(existsSync)).toEqual([true, true]);
  await age(join(cache.directory, 'ood-trimmed'), 0.1);
  await cache.write(cache.path('steps', 'x'), 3);
  expect(files.map(existsSync)).toEqual([false, false]);
});

test.each(['.results', '.index'])('texts whose %s file was trimmed are computed again', async (ending) => {
  const step = { name: 'length', version: 1, inputs: 0, shardCharacters: 9, title: () => '', cache };
  const compute = vi.fn(async (texts) => texts.map(({ length }) => length));
  await stepEach(step, ['a', 'bb'], compute);
  for (const { path } of await listFiles('texts', cache.path('texts'))) if (path.endsWith(ending)) await age(path, 2);
  vi.stubEnv('OOD_CACHE_LIMIT', '0');
  await cache.trim();
  expect(await stepEach(step, ['bb', 'a'], compute)).toEqual([2, 1]);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('the limit is 20 GB, or the gigabytes in OOD_CACHE_LIMIT', () => {
  const limitFor = (value) => vi.stubEnv('OOD_CACHE_LIMIT', value) && cacheLimit();
  expect(['', '50', '0.5', '5 GB'].map(limitFor)).toEqual([20e9, 50e9, 0.5e9, 5e9]);
  for (const value of ['500MB', '-1', 'lots']) expect(() => limitFor(value)).toThrow('Give gigabytes');
});
