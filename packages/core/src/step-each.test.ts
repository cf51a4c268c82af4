import { readdir, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Cache } from './cache.ts';
import { stepEach } from './step-each.ts';

const shout = async (texts) => texts.map((text) => text.toUpperCase());
async function newStep() {
  const cache = new Cache({ directory: await temporaryFolder() });
  return { cache, name: 'shout', version: 1, inputs: null, shardCharacters: 4, title: String };
}

it('gives what the step would, and computes no text twice', async () => {
  const [step, compute] = [await newStep(), vi.fn(shout)];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.stringMatching(/^[ab]{0,4}$/)), async (texts) => {
      expect(await stepEach(step, texts, compute)).toEqual(await shout(texts));
    }),
    { seed: 0, numRuns: 30 },
  );
  const computed = compute.mock.calls.flat(2);
  expect(computed).toHaveLength(new Set(computed).size);
});

it('loses only the shard in flight when it is stopped', async () => {
  const step = await newStep();
  const texts = ['aa', 'bb', 'cc', 'dd', 'ee'];
  const dying = vi.fn().mockImplementationOnce(shout).mockRejectedValue(new Error('killed'));
  await expect(stepEach(step, texts, dying)).rejects.toThrow('killed');
  const resumed = vi.fn(shout);
  await stepEach(step, texts, resumed);
  expect(resumed.mock.calls.flat()).toEqual([['cc', 'dd'], ['ee']]);
});

it('computes again for other inputs, and for a damaged shard', async () => {
  const [step, compute] = [await newStep(), vi.fn(shout)];
  await stepEach(step, ['a'], compute);
  const folder = step.cache.path('texts');
  const shard = (await readdir(folder, { recursive: true })).find((file) => file.endsWith('.results'));
  await truncate(join(folder, shard), 3);
  expect(await stepEach(step, ['a'], compute)).toEqual(['A']);
  await stepEach({ ...step, inputs: 2 }, ['a'], compute);
  expect(compute).toHaveBeenCalledTimes(3);
});
