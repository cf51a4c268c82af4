import { stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashFile } from '@ood/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { emptyCache, folderWith } from '../testing/encoders.ts';

vi.mock('@ood/core', async (original) => {
  const core = await original();
  return { ...core, hashFile: vi.fn(core.hashFile) };
});

it('hashes a file once for all processes, until it is written to, even with its size and date kept', async () => {
  const [model, { cache }] = [join(await folderWith({ model: 'before' }), 'model'), await emptyCache()];
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  onTestFinished(() => vi.useRealTimers());
  async function inNewProcess() {
    vi.resetModules();
    return (await (await import('./checksums.ts')).checksumsOf({ model, tokenizer: model }, cache)).model;
  }
  await utimes(model, 1, 1);
  const [first, { ctimeMs }] = [await inNewProcess(), await stat(model)];
  expect([await inNewProcess(), hashFile.mock.calls.length]).toEqual([first, 1]);
  await writeFile(model, 'after!');
  do await utimes(model, 1, 1);
  while ((await stat(model)).ctimeMs === ctimeMs);
  expect(await inNewProcess()).toBe(await hashFile(model));
});
