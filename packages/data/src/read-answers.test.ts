import { expect, test } from 'vitest';
import { formatCsv } from './format-csv.ts';
import { readAnswers } from './read-answers.ts';
import { fileWith } from './testing/files.ts';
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
