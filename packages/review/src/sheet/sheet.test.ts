import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookalike } from '@ood/runtime/examples';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { readLog } from '../log/read-log.ts';
import { readSheet, writeSheet } from './sheet.ts';

const question = (text) => ({ text, label: '', suggested: 'a', picked: 'even', count: 2, ranking: ['a', 'b'] });

it("reads back what it wrote, with texts that stay text and a user's own columns", async () => {
  const file = join(await temporaryFolder(), 'sheet.csv');
  const rows = ['=SUM(A1)', 'two\nlines, "quoted"; é', '-5 degrees'].map((text) => ({
    ...question(text),
    extra: { note: 'ask Kim' },
  }));
  await writeSheet(file, rows);
  expect(await readFile(file, 'utf8')).toContain("text,label,suggested,picked,count,ranking,note\n'=SUM(A1),,a,");
  expect(await readSheet(file)).toMatchObject(rows);
  await writeSheet(file, [], { replace: true });
  expect(await readSheet(file)).toEqual([]);
});

it('reads a sheet as a spreadsheet saves it', async () => {
  const file = join(await temporaryFolder(), 'sheet.csv');
  await writeFile(file, 'Suggested;Text;Label;Picked\r\na;"one; two"; b ;Even\r\n;;;\r\na;three;;doubt\r\n');
  expect(await readSheet(file)).toMatchObject([
    { text: 'one; two', label: 'b', picked: 'even', file, line: 2 },
    { text: 'three', label: '', picked: 'doubt', line: 4 },
  ]);
});

it.each([
  ['text,label,suggested\nhello,,a\nbye,b,a\n', 'holds answers'],
  ['text,label\nmy own list,\n', 'not an empty sheet'],
  ['text,label,suggested,note\nhello,,a,ask Kim\n', 'added the column "note"'],
  ['price,stock\n3,4\n', 'would be lost'],
])('does not write over %j', async (content, message) => {
  const file = join(await temporaryFolder(), 'sheet.csv');
  await writeFile(file, content);
  await expect(writeSheet(file, [question('new')])).rejects.toThrow(message);
  expect(await readFile(file, 'utf8')).toBe(content);
  await writeSheet(file, [question('new')], { replace: true });
  expect(await readSheet(file)).toHaveLength(1);
});

it("masks what came from a log, but not a model's own example", async () => {
  const [log, sheet] = [join(await temporaryFolder(), 'log.txt'), join(await temporaryFolder(), 'sheet.csv')];
  const [text, masked] = ['order 88213, ann@mail.org', 'order 88213, someone@example.com'];
  await writeFile(log, text);
  await writeSheet(sheet, [question(text), { ...question(text), picked: 'suspect' }]);
  expect([await readLog(log), await readLog(log, { redact: false })]).toEqual([[masked], [text]]);
  expect(await readSheet(sheet)).toMatchObject([{ text: masked }, { text }]);
  expect(await readSheet(sheet, { redact: false })).toMatchObject([{ text }, { text }]);
});

it('tells a slip from a new name', () => {
  const known = ['set_alarm', 'step_1', 'yes'];
  const labels = ['Set Alram', 'set_alarm', 'set_timer', 'step_2', 'stpe_1', 'no'];
  expect(labels.map((label) => lookalike(label, known))).toEqual([
    'set_alarm',
    undefined,
    undefined,
    undefined,
    'step_1',
    undefined,
  ]);
});
