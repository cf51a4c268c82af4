import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readExamples } from './read-examples.ts';
import { fileWith, folderWith, read, refusal } from './testing/files.ts';

const nlu = (intent: string): string => `nlu:\n- intent: ${intent}\n  examples: |\n    - say ${intent}\n`;

test('joins files of any format in order, reading each once', async () => {
  const folder = await folderWith({
    'a.CSV': 'text,label\nhi,greet',
    'b.json': '{"bye": ["ciao"]}',
    'c.yml': 'rules: []',
  });
  const onWarning = vi.fn();
  const files = ['b.json', 'a.CSV', 'c.yml', 'b.json'].map((name) => join(folder, name));
  expect(await readExamples(files, { onWarning })).toEqual([
    { text: 'ciao', label: 'bye' },
    { text: 'hi', label: 'greet' },
  ]);
  expect(onWarning.mock.calls).toEqual([[`${files[2]}: no examples, so it is skipped.`]]);
});

test('reads the NLU files of a Rasa project', async () => {
  const folder = await folderWith({
    'data/nlu/b.yaml': nlu('b'),
    'data/a.yml': nlu('a'),
    'data/stories.yml': 'stories:\n- story: x\n  steps:\n  - intent: a',
    'endpoints.yml': 'nlu:\n  url: somewhere',
    'config.yml': '',
    'test.csv': 'text,label\nc,c',
    '.cache/old.yml': nlu('old'),
  });
  const onWarning = vi.fn();
  expect((await readExamples(folder, { onWarning })).map(({ label }) => label)).toEqual(['a', 'b']);
  expect(onWarning.mock.calls).toEqual([
    [`${folder}: skipped 3 files: "test.csv", "config.yml", "data/stories.yml". To read one, name it too.`],
  ]);
});

test('skips rows with no text, with one warning', async () => {
  expect(await read('a.csv', 'text,label\nhi,greet\n ,greet\n,bye')).toEqual({
    pairs: [['hi', 'greet']],
    warnings: ['a.csv, line 3: skipped a row with no text, and 1 more after it.'],
  });
});

test('warns on the console when nobody listens', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await readExamples(await fileWith('a.csv', 'text,label\nhi,greet\n,bye'));
  expect(warn.mock.calls).toEqual([[expect.stringContaining('line 3: skipped a row')]]);
  warn.mockRestore();
});

test.each<[string, string | Uint8Array, string]>([
  ['a.csv', '', 'a.csv: no examples.'],
  ['a.csv', 'text,label\n', 'a.csv: no examples.'],
  ['a.csv', 'text,label\n,a\n,b', 'a.csv, line 2: the text is empty in all 2 rows.'],
  ['a.csv', Buffer.from('text,label\ncafé,a', 'latin1'), 'a.csv: this is not UTF-8 text. Save it as UTF-8'],
  ['a.json', Buffer.from('[["a", "b"]]', 'utf16le'), 'a.json: this is not UTF-8 text. Save it as UTF-8'],
  ['a.xlsx', 'PK', 'a.xlsx: this workbook is in an old format, damaged or locked.'],
])('refuses %s (case %#)', async (name, content, message) => {
  expect(await refusal(name, content)).toContain(message);
});

test('refuses a missing file, a folder of tables, and no files', async () => {
  const folder = await folderWith({ 'a.csv': 'text,label\nhi,greet', 'test.csv': 'text,label\nho,greet' });
  await expect(readExamples(join(folder, 'b.csv'))).rejects.toThrow('b.csv: no such file or folder.');
  await expect(readExamples(folder)).rejects.toThrow('but "a.csv", "test.csv". Name the files of examples one by one.');
  await expect(readExamples([])).rejects.toThrow('No file of examples was given.');
});

test.each([
  ['a.csv', 256],
  ['a.json', 256],
  ['a.yml', 16],
])('refuses %s past %i MB', async (name, limit) => {
  const file = await fileWith(name, '');
  await truncate(file, limit * 2 ** 20 + 1);
  await expect(readExamples(file)).rejects.toThrow(`larger than the limit of ${limit} MB`);
});

test('refuses an overlong row', async () => {
  expect(await refusal('a.csv', `text,label\n${'a'.repeat(10_000_001)}`)).toContain(
    'line 2: longer than the limit of 10,000,000',
  );
});

test('reads more rows than a call can take arguments', async () => {
  const examples = await readExamples(await fileWith('a.json', JSON.stringify({ x: Array(200_000).fill('a') })));
  expect(examples.length).toBe(200_000);
});
