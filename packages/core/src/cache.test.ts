import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Cache, type Step } from './cache.ts';

const STEP: Step = { name: 'train', version: 1, inputs: { seed: 0 } };
let directory: string;

beforeEach(async () => {
  directory = await temporaryFolder();
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([{ weights: Float32Array.of(1.5, Number.NaN), words: new Map([['a', 1]]) }, 0, undefined])(
  'a later run reads back %o without computing it',
  async (result) => {
    await new Cache({ directory }).step(STEP, async () => result);
    expect(await new Cache({ directory }).step(STEP, async () => 'computed again')).toEqual(result);
  },
);

test.each([{ name: 'embed' }, { version: 2 }, { inputs: { seed: 1 } }])('%o makes it another step', async (change) => {
  const cache = new Cache({ directory });
  await cache.step(STEP, async () => 'old');
  expect(await cache.step({ ...STEP, ...change }, async () => 'new')).toBe('new');
});

test('fresh computes a step again, once, and replaces what was stored', async () => {
  await new Cache({ directory }).step(STEP, async () => 'old');
  const fresh = new Cache({ directory, fresh: true });
  expect(await fresh.step(STEP, async () => 'new')).toBe('new');
  expect(await fresh.step(STEP, async () => 'newer')).toBe('new');
  expect(await new Cache({ directory }).step(STEP, async () => 'newer')).toBe('new');
});

test.each<[string, (bytes: Buffer) => Buffer]>([
  ['empty', () => Buffer.alloc(0)],
  ['truncated', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['overwritten', () => Buffer.from('something else')],
])('an entry that is %s is computed and stored again', async (_, damage) => {
  const cache = new Cache({ directory });
  await cache.step(STEP, async () => new Float32Array(100));
  const [name] = await readdir(cache.path('steps', STEP.name));
  const path = cache.path('steps', STEP.name, name);
  await writeFile(path, damage(await readFile(path)));
  expect(await cache.step(STEP, async () => 'mended')).toBe('mended');
  expect(await cache.step(STEP, async () => 'again')).toBe('mended');
});

test('a failed step stores nothing', async () => {
  const cache = new Cache({ directory });
  await expect(cache.step(STEP, () => Promise.reject(new Error('loss is NaN')))).rejects.toThrow('loss is NaN');
  expect(await readdir(directory)).toEqual([]);
  expect(await cache.step(STEP, async () => 'second try')).toBe('second try');
});

test('secondsSaved includes the stored steps that a step drew on', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const work = async (milliseconds: number): Promise<void> => {
    now += milliseconds;
  };
  const inner = (cache: Cache): Promise<void> => cache.step(STEP, () => work(3000));
  const outer = (cache: Cache): Promise<void> =>
    cache.step({ ...STEP, name: 'score' }, async () => {
      await inner(cache);
      await work(2000);
    });
  await inner(new Cache({ directory }));
  await outer(new Cache({ directory }));
  const later = new Cache({ directory });
  await outer(later);
  expect(later.secondsSaved).toBe(5);
});

test('usage counts, and clear removes, only what is ours', async () => {
  const cache = new Cache({ directory });
  await mkdir(cache.path('downloads', 'nested'), { recursive: true });
  await writeFile(cache.path('downloads', 'a'), '123');
  await writeFile(cache.path('downloads', 'nested', 'b'), '45');
  await mkdir(join(directory, 'photos'));
  await writeFile(join(directory, 'photos', 'cat.jpg'), 'foreign');
  await writeFile(join(directory, 'notes.txt'), 'foreign');
  expect((await cache.usage()).filter(({ files }) => files > 0)).toEqual([
    { section: 'downloads', files: 2, bytes: 5 },
  ]);
  await cache.step(STEP, async () => 1);
  await cache.clear();
  expect((await readdir(directory, { recursive: true })).sort()).toEqual([
    'notes.txt',
    'photos',
    join('photos', 'cat.jpg'),
  ]);
});

test('OOD_CACHE moves the cache, unless a directory is given or it is empty', () => {
  vi.stubEnv('OOD_CACHE', 'elsewhere');
  expect(new Cache().directory).toBe(resolve('elsewhere'));
  expect(new Cache({ directory }).directory).toBe(directory);
  vi.stubEnv('OOD_CACHE', '');
  expect(new Cache().directory).not.toBe(process.cwd());
});
