import { expect, test } from 'vitest';
import { formatCsv } from './format-csv.ts';
import { readAnswers } from './read-answers.ts';
import { readTexts } from './read-texts.ts';
import { collect, fileWith, refusal } from './testing/files.ts';
import { rowsOf, workbook } from './testing/workbook.ts';

const COLUMNS = ['text', 'label', 'suggested', 'count'];
const SHEET = [
  { text: '=1+1', label: 'sum', suggested: '-x', count: '2' },
  { text: 'café, please', label: '', suggested: 'order', count: '1' },
];

test.each([
  ['as it was written', () => formatCsv(SHEET, COLUMNS)],
  ['with semicolons', async () => (await formatCsv(SHEET, COLUMNS, ';')).replace('suggested', 'Suggested')],
  ['as Unicode text', async () => Buffer.from(await formatCsv(SHEET, COLUMNS, '\t'), 'utf16le')],
  ['as a workbook', () => workbook({ a: rowsOf([COLUMNS, ["'=1+1", 'sum', '-x', '2'], Object.values(SHEET[1])]) })],
])('reads a sheet %s, with its blank labels', async (_way, save) => {
  const file = await fileWith('sheet.csv', await save());
  expect(await readAnswers(file)).toEqual(
    SHEET.map(({ count, ...row }, index) => ({ ...row, cells: SHEET[index], file, line: index + 2 })),
  );
});

test('a sheet with no rows has no answers', async () => {
  expect(await readAnswers(await fileWith('sheet.csv', await formatCsv([], COLUMNS)))).toEqual([]);
});

const HEADER = 'text,label,suggested,picked,count';

test.each(['', 'new_intent'])('takes no row for a header, whatever its words and with the label %j', async (label) => {
  const file = await fileWith('a.csv', `${HEADER}\nhi,,greet,even,\nquery,${label},class,even,\nyo,,greet,even,`);
  expect((await readAnswers(file)).map((row) => [row.text, row.label])).toEqual([
    ['hi', ''],
    ['query', label],
    ['yo', ''],
  ]);
});

test('gives the rows that are marked as test, unless it is for training', async () => {
  const file = await fileWith('a.csv', 'text,label,set\na,x,train\nb,x,test\n,,a note');
  expect((await readAnswers(file)).map(({ cells }) => cells.set)).toEqual(['train', 'test', 'a note']);
  expect((await readAnswers(file, { purpose: 'train', onWarning() {} })).map(({ text }) => text)).toEqual(['a']);
});

test('gives a title, and notes in repeated and unnamed columns and on rows of their own', async () => {
  const file = await fileWith('a.csv', 'Do not delete;;;;\ntext;label;Note;Note;\nhi;greet;one;two;three\n;;;checked;');
  expect((await readAnswers(file)).map(({ cells }) => cells)).toEqual([
    { title: 'Do not delete' },
    { text: 'hi', label: 'greet', note: 'one', 'note 2': 'two', 'column 5': 'three' },
    { text: '', label: '', note: '', 'note 2': 'checked' },
  ]);
});

const LOGGED = '{"time":"2027-01-15","text":"hi","label":"greet","bestGuess":"greet","oodScore":-1}\n';

test.each([
  ['traffic.jsonl', LOGGED],
  ['cut.log', LOGGED.slice(20) + LOGGED],
  ['saved.csv', 'text,label,bestGuess,oodScore\nhi,greet,greet,-1'],
  ['log.txt', 'hi\n'],
])('takes no answers from the log %s, which is read as a log', async (name, content) => {
  const file = await fileWith(name, content);
  await expect(readAnswers(file)).rejects.toThrow('to --log');
  expect(await collect(readTexts(file, { onWarning() {} }))).toEqual(['hi']);
});

test("takes no examples from the server's log either", async () => {
  expect(await refusal('traffic.jsonl', LOGGED)).toContain('this is a log');
});
