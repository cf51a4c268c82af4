// Files whose checksum is right and whose content is not: each is refused as it opens, or answers just as before.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { open } from '@ood/runtime';
import { decodeModel, encodeModel } from '@ood/runtime/model';
import { scratchCache } from '@ood/testing/scratch-cache';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import { load } from './index.ts';

const cache = scratchCache();
const encoder = await writeTinyModel(cache.directory, 'roberta');
const stored = (name) => readFile(new URL(`./fixtures/${name}.ood`, import.meta.url));
const TEXTS = ['wake me at six', 'hi, wher is my parcel? thanks', 'I do not want it'];

/** Every way to spoil one value: to drop it, to give it another type, to shorten it, or to put a NaN in it. */
function* alterations(value, path = '') {
  const ways = [undefined, typeof value === 'string' ? 7 : 'text'];
  if (typeof value === 'number') ways.push(Number.NaN);
  if (value instanceof Float32Array || value instanceof Float64Array) ways.push(value.map(() => Number.NaN));
  if (
    /(data|values|weights|starts|discounts|labels|class\w+|neighbourCounts|confidence|regressions)$/.test(path) &&
    value?.length
  )
    ways.push(value.slice(1));
  if (path) for (const way of ways) yield [`${path} as ${String(way).slice(0, 12)}`, way];
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  for (const key of Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value)) {
    for (const [name, altered] of alterations(value[key], `${path}.${key}`))
      yield [name, Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: altered })];
  }
}

it.each([
  ['format-2/exported', { backend: 'wasm' }],
  ['format-1/mahalanobis', { encoder }],
])('%s, altered in any one place, gives no other answer and no TypeError', async (name, options) => {
  const data = await decodeModel(await stored(name));
  const answersOf = async (own) =>
    (await load(await encodeModel(own), { cache, onWarning() {}, ...options })).predict(TEXTS);
  const expected = JSON.stringify(await answersOf(data));
  const [faults, refused] = [[], []];
  for (const [how, altered] of alterations(data)) {
    const outcome = await answersOf(altered).catch((error) => error);
    if (outcome.name === 'InputError') refused.push(how);
    else if (JSON.stringify(outcome) !== expected) faults.push(`${how}: ${outcome.message ?? 'another answer'}`);
  }
  expect(faults).toEqual([]);
  expect(refused.length).toBeGreaterThan(60);
});

it('says which part is wrong, and goes by the version in the header', async () => {
  const data = await decodeModel(await stored('format-2/exported'));
  const reversed = { ...data, policy: { ...data.policy, calibration: data.policy.calibration.toReversed() } };
  await expect(open(await encodeModel(reversed))).rejects.toThrow(/damaged: "policy.calibration" must be .*in order/);
  const mislabelled = Buffer.from(await stored('format-2/exported')).fill(1, 8, 9);
  expect(createHash('sha256').update(mislabelled.subarray(52)).digest()).toEqual(mislabelled.subarray(20, 52));
  await expect(load(mislabelled)).rejects.toThrow('damaged');
});
