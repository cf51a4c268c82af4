import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache, hashFile } from '@ood/core';
import { dot, rowsOf } from '@ood/runtime/math';
import { tinyModelFiles } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import { cacheEmbeddings, DEFAULT_ENCODER, findEncoder, openEncoder, packEncoder, withTuning } from '../../index.ts';
import { embedWith, emptyCache, folderWith } from '../../testing/encoders.ts';
import { mergeChange } from './change.ts';
import { encodeChange, readChange } from './change-file.ts';
import { CHANGES_FOLDER } from './shipped-changes.ts';
import { TUNINGS } from './with-tuning.ts';

/** Stored models name these, so the list only grows. */
const RELEASED = [
  '083ffe36894d16ffc3c4e7af81e243633f7fc6f210c06099e6ebe572d87218f6',
  'bd3e7db859a3ca4d9591685341ee006b4493935bfc9de223b8928813091f32b9',
];

const options = { cache: new Cache() };
const plain = await findEncoder(DEFAULT_ENCODER, options);
const tensor = (shape, ...values) => ({ shape, values: Float32Array.from(values) });
const change = { 'a.left': tensor([2, 2], 1, 2, 3, -4), 'a.right': tensor([2, 3], 1, 0, 2, 0, 1, -1) };

it('a share of left times right is added to the kernel, and to nothing else', () => {
  const weights = { 'a.kernel': tensor([2, 3], 1, 1, 1, 1, 1, 1), 'a.bias': tensor([3], 1, 2, 3) };
  expect(mergeChange(weights, change, 0.5)).toEqual({ ...weights, 'a.kernel': tensor([2, 3], 1.5, 2, 1, 2.5, -1, 6) });
  expect([...weights['a.kernel'].values]).toEqual([1, 1, 1, 1, 1, 1]);
});

it('a file gives its change back to within half a step, zeros included', async () => {
  const written = { ...change, 'b.right': tensor([1, 2], 0, 0) };
  const read = await readChange(join(await folderWith({ file: encodeChange(written, { seed: '0' }) }), 'file'));
  expect(Object.keys(read)).toEqual(Object.keys(written));
  for (const [name, { shape, values }] of Object.entries(written)) {
    expect(read[name].shape).toEqual(shape);
    for (const [at, value] of values.entries())
      expect(Math.abs(read[name].values[at] - value)).toBeLessThan(4.01 / 254);
  }
});

it('every released change is still shipped, unaltered and under 2 MB', async () => {
  const files = (await readdir(CHANGES_FOLDER)).filter((name) => name.endsWith('.safetensors'));
  expect(files.sort()).toEqual(RELEASED.map((hash) => `${hash}.safetensors`).sort());
  for (const { change } of Object.values(TUNINGS)) expect(RELEASED).toContain(change);
  for (const name of files) {
    expect(`${await hashFile(join(CHANGES_FOLDER, name))}.safetensors`).toBe(name);
    expect((await stat(join(CHANGES_FOLDER, name))).size).toBeLessThan(2e6);
  }
});

it('the record has the share and the change, unless there is no tuning to take', async () => {
  expect(withTuning(plain, 0.5).record).toEqual({
    ...plain.record,
    tuning: { change: TUNINGS[DEFAULT_ENCODER].change, share: 0.5 },
  });
  expect(withTuning(withTuning(plain, 1), 0).record).toStrictEqual(plain.record);
  const other = await findEncoder(await folderWith(tinyModelFiles('bert')), await emptyCache());
  expect(withTuning(other, 1).record).toStrictEqual(other.record);
  expect(() => withTuning(plain, 1.5)).toThrow('from 0 to 1; got 1.5');
});

it('tuning puts a request nearer its paraphrase than its near miss, under cache keys of its own, at no cost in size', async () => {
  const texts = [
    'reserve a tennis court for saturday',
    'I would like to book somewhere to play tennis',
    'who built the tennis court',
  ];
  const cached = await emptyCache();
  async function leadOfParaphrase(files) {
    const encoder = cacheEmbeddings(await openEncoder(files, { ...options, threads: 1 }), cached);
    const [request, paraphrase, miss] = rowsOf((await encoder.embed(texts).finally(encoder.dispose)).vectors);
    return dot(request, paraphrase) - dot(request, miss);
  }
  const tuned = withTuning(plain, 1);
  expect(await leadOfParaphrase(tuned)).toBeGreaterThan((await leadOfParaphrase(plain)) + 0.05);
  expect((await packEncoder(tuned, options)).graph.length).toBe((await packEncoder(plain, options)).graph.length);
});

it.each(['0'.repeat(64), '../package'])('a model that names the change %s is refused', async (name) => {
  const files = { ...plain, record: { ...plain.record, tuning: { change: name, share: 1 } } };
  await expect(embedWith(files, ['hello'], options)).rejects.toThrow('a tuning that this version of ood lacks');
});
