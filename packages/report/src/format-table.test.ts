import { expect, test } from 'vitest';
import { formatTable, type Table } from './format-table.ts';

const linesOf = (table: Table): string[] => formatTable(table).split('\n');

test('lines up columns, and marks those on the right', () => {
  const rows = [
    ['msp', '92.1'],
    ['gen-uniroot', '100.0'],
  ];
  expect(linesOf({ header: ['Method', 'AUROC'], rows, align: ['left', 'right'] })).toEqual([
    '| Method      | AUROC |',
    '| ----------- | ----: |',
    '| msp         |  92.1 |',
    '| gen-uniroot | 100.0 |',
  ]);
});

test('counts wide characters as two columns and accents as none', () => {
  expect(linesOf({ header: ['Text!'], rows: [['天气'], ['e\u0301'], ['😀']] }).slice(2)).toEqual([
    '| 天气  |',
    '| e\u0301     |',
    '| 😀    |',
  ]);
});

test('a cell cannot break out of its row or column', () => {
  expect(linesOf({ header: ['a|b'], rows: [['x\ny'], ['\\|']] })).toEqual([
    '| a\\|b |',
    '| ---- |',
    '| x\\ny |',
    '| \\\\\\| |',
  ]);
});

test('fills short rows, and needs no rows', () => {
  expect(linesOf({ header: ['a', 'b'], rows: [['1']] })[2]).toBe('| 1   |     |');
  expect(linesOf({ header: ['a'], rows: [] })).toEqual(['| a   |', '| --- |']);
});
