import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { NO_CLASS } from './example.ts';
import { loadDataset, loadSplits } from './load-dataset.ts';
import { readManifest } from './manifest.ts';
import { folderWith } from './testing/files.ts';

/** Loads a dataset by its real manifest, with this content in place of every file. */
async function loadWith(name: string, content: string): ReturnType<typeof loadSplits> {
  const manifest = await readManifest(name);
  const files = Object.values(manifest.splits);
  for (const file of files) file.sha256 = createHash('sha256').update(content).digest('hex');
  return loadSplits(manifest, {
    mirror: await folderWith(Object.fromEntries(files.map(({ path }) => [path, content]))),
  });
}

test('the sample is bundled, and no text in it repeats', async () => {
  const dataset = await loadDataset('sample', { mirror: await folderWith() });
  const splits = [dataset.train, dataset.validation, dataset.test];
  expect(splits.map((rows) => rows.length)).toEqual([320, 104, 156]);
  expect(splits.map((rows) => rows.filter(({ label }) => label === NO_CLASS).length)).toEqual([0, 40, 60]);
  expect(splits.map((rows) => new Set(rows.map(({ label }) => label)).size)).toEqual([8, 9, 9]);
  expect(new Set(splits.flat().map(({ text }) => text.toLowerCase())).size).toBe(580);
});

test('an unknown name lists the valid ones', async () => {
  await expect(loadDataset('snip')).rejects.toThrow(
    'Unknown dataset "snip". Valid: sample, rostd, rostd-coarse, snips,',
  );
});

test.each([
  ['rostd', 'alarm/set_alarm'],
  ['rostd-coarse', 'alarm'],
])('%s has no quoting and its own out-of-scope label', async (name, label) => {
  const content = 'alarm/set_alarm\t \t"Gym" at six \tE\noutOfDomain\tFILLER\tFold my socks\tFILLER\n';
  expect((await loadWith(name, content)).test).toEqual([
    { text: '"Gym" at six', label },
    { text: 'Fold my socks', label: NO_CLASS },
  ]);
});

test('banking has quoted line breaks', async () => {
  expect((await loadWith('banking', 'text\tlabel\n"\na ""new""\ncard"\tcard\n')).train).toEqual([
    { text: 'a "new"\ncard', label: 'card' },
  ]);
});

test('clinc150-full leaves out the out-of-scope training rows', async () => {
  const keys = ['train', 'val', 'test', 'oos_train', 'oos_val', 'oos_test'];
  const splits = await loadWith(
    'clinc150-full',
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, [[key, 'x']]]))),
  );
  expect(Object.values(splits).map((rows) => rows.map(({ text }) => text))).toEqual([
    ['train'],
    ['val', 'oos_val'],
    ['test', 'oos_test'],
  ]);
});

const textsOf = (splits: Awaited<ReturnType<typeof loadSplits>>) =>
  Object.values(splits).map((rows) => rows.map(({ text }) => text).join(' '));

test('insurance deals each intent to the three splits in turn', async () => {
  const lines = ['a1', 'b1', 'a2', 'a3', 'b2', 'a4'].map((text) =>
    JSON.stringify({ utterance: text, intent: text[0] }),
  );
  expect(textsOf(await loadWith('insurance', `${lines.join('\n')}\n`))).toEqual(['a1 b1 a4', 'a2 b2', 'a3']);
});

test("each intent's near misses are dealt to validation and test, in place of other out-of-scope rows", async () => {
  const manifest = await readManifest('clinc150-near-misses');
  const rows = 'text\tlabel\nvalid\ta\nfar\toos\n';
  const misses = JSON.stringify(['a1', 'b1', 'a2', 'a3', 'b2'].map((text) => [text, text[0]]));
  const files = [...Object.values(manifest.splits).map((file) => [file, rows]), [manifest.nearMisses, misses]];
  for (const [file, content] of files) file.sha256 = createHash('sha256').update(content).digest('hex');
  const mirror = await folderWith(Object.fromEntries(files.map(([{ path }, content]) => [path, content])));
  const splits = await loadSplits(manifest, { mirror });
  expect(textsOf(splits)).toEqual(['valid', 'valid a1 b1 a3', 'valid a2 b2']);
  expect(splits.test.map(({ label }) => label)).toEqual(['a', NO_CLASS, NO_CLASS]);
});

test('askubuntu trains on its marked sentences, less those out of scope', async () => {
  const sentences = [
    { text: 'one', intent: 'Print', training: true },
    { text: 'two', intent: 'None', training: true },
    { text: 'three', intent: 'None', training: false },
    { text: 'four', intent: 'None', training: false },
  ];
  expect(await loadWith('askubuntu', JSON.stringify({ sentences }))).toEqual({
    train: [{ text: 'one', label: 'Print' }],
    validation: [{ text: 'four', label: NO_CLASS }],
    test: [{ text: 'three', label: NO_CLASS }],
  });
});

test('xsid reads the translation, not the English', async () => {
  const content =
    '# id = 1\n# text-en = rain?\n# text = piove?\n# intent = weather/find\n1\tpiove\tweather/find\tO\n\n';
  expect((await loadWith('xsid-it', content)).test).toEqual([{ text: 'piove?', label: 'weather/find' }]);
});

test('stops when aborted', async () => {
  await expect(loadDataset('sample', { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
});
