import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readExamples } from './read-examples.ts';
import { fileWith, folderWith, read, refusal } from './testing/files.ts';
import { rowsOf, workbook } from './testing/workbook.ts';

const table = (rows) => `text,label\n${'a,b\n'.repeat(rows)}`;
const NLU = 'nlu:\n- intent: b\n  examples: |\n    - a\n';
const header = rowsOf([['text', 'label']]);
const sheet = (rows, parts?) => workbook({ a: header + rows }, parts);
const longString = { 'xl/sharedStrings.xml': `<sst><si><t>${'x'.repeat(30_000)}</t></si></sst>` };
const NUMBERS = '<c><v>1</v></c><c><v>2</v></c>';
const forTraining = { purpose: 'train' };

// A file of so many rows is refused, and one of ten is read. Where it can, a broken end shows that the refusal comes first.
test.each([
  ['500,000 examples', 'a.csv', 600_000, (rows, broken) => table(rows) + broken],
  ['250,000 examples for training', 'a.csv', 300_000, (rows, broken) => table(rows) + broken, forTraining],
  ['3,000,000 lines', 'a.csv', 31_000, (rows, broken) => `${'\n'.repeat(100 * rows)}${table(rows)}${broken}`],
  ['3,000,000 values', 'a.json', 3_100_000, (rows, broken) => `{"b": [${'1,'.repeat(rows - 1)}1]}${broken}`],
  ['3,000,000 lines', 'a.yml', 31_000, (rows) => NLU + `${'\n'.repeat(100)}    - a\n`.repeat(rows - 1)],
  [
    '500,000 examples',
    'a.yml',
    4000,
    (rows, broken) =>
      `a: &a |\n${' - a\n'.repeat(rows)}b: &b {intent: x, examples: *a}\nnlu:\n${'- *b\n'.repeat(rows / 10)}${broken && '- x'}`,
  ],
  [
    '3,000,000 cells',
    'a.xlsx',
    200,
    (rows, broken) => sheet(`<row>${NUMBERS}<c r="XFD2"><v>1</v></c></row>`.repeat(rows) + (broken && '<')),
  ],
  [
    '256 MB of text',
    'a.xlsx',
    9000,
    (rows) => sheet('<row><c t="s"><v>0</v></c><c><v>1</v></c></row>'.repeat(rows), longString),
  ],
  [
    '250,000 rows',
    'a.xlsx',
    260_000,
    (rows, broken) => sheet((broken && '<') + `<row>${NUMBERS}</row>`.repeat(rows)),
    forTraining,
  ],
])('refuses more than %s in %s, and reads a part of it', async (limit, name, tooMany, make, options) => {
  expect(await refusal(name, make(tooMany, '"'), options)).toContain(`${limit}. Use a part of it.`);
  expect((await read(name, make(10, ''), options)).pairs).toHaveLength(10);
});

test('refuses a file of more than 256 MB unread, and reads a part of it', async () => {
  const file = await fileWith('a.csv', table(20_000));
  // The rest takes no room on the disk.
  await truncate(file, 2 ** 28 + 1);
  await expect(readExamples(file)).rejects.toThrow('larger than the limit of 256 MB. Use a part of it.');
  await truncate(file, table(10).length);
  expect(await readExamples(file)).toHaveLength(10);
});

test('says when it is several files that pass the limit together', async () => {
  const folder = await folderWith({ 'a.csv': table(250_000), 'b.csv': table(1) });
  const files = [join(folder, 'a.csv'), join(folder, 'b.csv')];
  await expect(readExamples(files, forTraining)).rejects.toThrow('with the files before it. Give fewer files');
  expect(await readExamples(files.slice(1), forTraining)).toHaveLength(1);
});

test.each([
  ['16 MB', 'lu', () => `# b\n- a\n> ${'x'.repeat(2 ** 23)}\n`],
  ['700,000 YAML tokens', 'yml', () => NLU + '#\n'.repeat(180_000)],
])('refuses more than %s of .%s, and reads it once it is split', async (limit, extension, make) => {
  const half = make();
  expect(await refusal(`a.${extension}`, half + half)).toContain(`${limit}. Split it into several files.`);
  const folder = await folderWith({ [`a.${extension}`]: half, [`b.${extension}`]: half });
  expect(await readExamples(['a', 'b'].map((name) => join(folder, `${name}.${extension}`)))).toHaveLength(2);
});

test('refuses what aliases repeat, and reads it once it is written once', async () => {
  const examples = `|\n    - a\n    ${'#'.repeat(50_000)}\n`;
  expect(
    await refusal('a.yml', `a: &a ${examples}b: &b {intent: x, examples: *a}\nnlu:\n${'- *b\n'.repeat(900)}- x`),
  ).toContain('16 MB repeated by aliases. Write each example once.');
  expect((await read('a.yml', `nlu:\n- intent: x\n  examples: ${examples}`)).pairs).toEqual([['a', 'x']]);
});

test.each([
  ['4,000,000 XML tags. Save the sheet as "CSV UTF-8".', () => `<${'<c/>'.repeat(4_000_000)}`, table(1)],
  ['damaged (nested too deeply). Save the workbook again.', () => '<a>'.repeat(200), sheet(rowsOf([['a', 'b']]))],
])('says "%s", and reads what is saved so', async (message, rest, saved) => {
  expect(await refusal('a.xlsx', sheet(rowsOf([['a', 'b']]) + rest()))).toContain(message);
  expect((await read('saved', saved)).pairs).toEqual([['a', 'b']]);
});
