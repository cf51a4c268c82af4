import { expect, test } from 'vitest';
import { read, refusal } from '../testing/files.ts';
import { rowsOf, workbook } from '../testing/workbook.ts';

const table = (text) =>
  rowsOf([
    ['text', 'label'],
    [text, 'a'],
  ]);
const withText = (cell) => `${table('hi')}<row r="9">${cell}<c r="B9"><v>7</v></c></row>`;

test.each([
  ['<c><v>1.1000000000000001</v></c>', '1.1'],
  ['<c><v>9007199254740993</v></c>', '9007199254740993'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c t="str"><f>LOWER(C9)</f><v>a &amp; b</v></c>', 'a & b'],
  ['<c><f>1+1</f><v></v></c>', '=1+1'],
  ['<x:c t="inlineStr"><x:is><x:t>a_x000D_\nb_x005F_x0041_</x:t></x:is></x:c>', 'a\nb_x0041_'],
  ['<c t="inlineStr"><is><t>天気</t><rPh><t>テンキ</t></rPh></is></c>', '天気'],
])('reads the cell %s', async (cell, text) => {
  expect(await read('a.xlsx', workbook({ a: withText(cell) }))).toEqual({
    pairs: [
      ['hi', 'a'],
      [text, '7'],
    ],
    warnings: [],
  });
});

test.each([
  ['<c t="e"><f>-help</f><v>#NAME?</v></c>', 'a.xlsx, line 9: a cell holds the error "#NAME?"'],
  ['<c s="1"><v>45000</v></c>', 'a.xlsx, line 9: a cell shown as a date'],
])('warns of the cell %s', async (cell, warning) => {
  const styles =
    '<s><numFmt numFmtId="170" formatCode="d/m"/><cellXfs><xf numFmtId="0"/><xf numFmtId="170"/></cellXfs></s>';
  expect((await read('a.xlsx', workbook({ a: withText(cell) }, { 'xl/styles.xml': styles }))).warnings[0]).toContain(
    warning,
  );
});

test('takes the sheet that fits, and names the others', async () => {
  const file = workbook({
    Notes: rowsOf([['Read me']]),
    hidden: table('old'),
    Test: table('hey'),
    Train: table('hi'),
    Empty: '',
  });
  expect(await read('a.xlsx', file)).toEqual({
    pairs: [['hi', 'a']],
    warnings: [
      expect.stringContaining('skipped the sheets "Notes", "hidden".'),
      expect.stringContaining('marked as test'),
    ],
  });
  expect((await read('a.xlsx', file, { purpose: 'test' })).pairs).toEqual([['hey', 'a']]);
});

test('passes over a title and a note beside the table, and names a row by its number', async () => {
  const rows = [['Requests'], [], ['', 'Intent', 'Text'], ['', 'a', 'hi', '', 'check this']];
  expect((await read('a.xlsx', workbook({ a: rowsOf(rows) }))).pairs).toEqual([['hi', 'a']]);
  expect(await refusal('a.xlsx', workbook({ a: rowsOf([...rows, ['', '', 'yo']]) }))).toContain('line 5: no label');
});

test('reads every sheet of examples, each by its own header', async () => {
  const more = rowsOf([
    ['Intent', 'Query'],
    ['b', 'yo'],
  ]);
  expect(await read('a.xlsx', workbook({ One: table('hi'), Two: more, Validation: table('no') }))).toEqual({
    pairs: [
      ['hi', 'a'],
      ['yo', 'b'],
    ],
    warnings: [expect.stringContaining('skipped the sheets "Validation"')],
  });
});

test('stops at a sheet of examples that lacks the header, until it has it or is hidden', async () => {
  const rows = [
    ['see you', 'bye'],
    ['so long', 'bye'],
  ];
  expect(await refusal('a.xlsx', workbook({ One: table('hi'), Two: rowsOf(rows) }))).toMatch(
    /^a.xlsx\/Two, line 1: no label column.*same header, or hide this one/,
  );
  const headed = workbook({ One: table('hi'), Two: rowsOf([['text', 'label'], ...rows]) });
  expect((await read('a.xlsx', headed)).pairs).toEqual([['hi', 'a'], ...rows]);
  expect((await read('a.xlsx', workbook({ One: table('hi'), hidden: rowsOf(rows) }))).pairs).toEqual([['hi', 'a']]);
});
