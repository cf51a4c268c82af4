import { expect, it } from 'vitest';
import { restoreTexts } from './restore-texts.ts';

const OTHERS = ['play jazz', '42', '3/4', '8:15', '130000000000'];
function restore(text, log, picked = 'even') {
  const warnings = [];
  const [row] = restoreTexts([{ text, label: 'a', picked, file: 's.csv', line: 2 }], log, (own) => warnings.push(own));
  return { ...row, warnings };
}

it.each([
  ['120000000000', '1.2E+11'],
  ['123456789012', '1.23457E+11'],
  ['123456789012', '1,23457E+11'],
  ['007', '7'],
  ['1.50', '1.5'],
  ['1,000', '1000'],
  ['50%', '50.00%'],
  ['1/2', '02-Jan'],
  ['1/2', '01/02/2027'],
  ['March 5', '05-Mar'],
  ['2027-01-15', '1/15/27'],
  ['7:30', '07:30:00'],
  ['7 pm', '7:00 PM'],
])('%j comes back from %j', (sent, saved) => {
  expect(restore(saved, [...OTHERS, sent, sent])).toMatchObject({
    text: sent,
    label: 'a',
    warnings: [expect.any(String)],
  });
});

it.each([
  ['1.2E+11', []],
  ['02-Jan', ['1/2', '2/1']],
  ['#NAME?', OTHERS],
])('%j is queried with its line where no one message fits', (saved, log) => {
  expect(restore(saved, log)).toMatchObject({ label: '', warnings: [expect.stringContaining('s.csv, line 2')] });
});

it.each([
  ['02-Jan', ['02-Jan', '1/2'], 'even'],
  ['02-Jan', ['1/2'], ''],
  ['7', ['7', '007'], 'even'],
  ['15', ['1.5', '15%'], 'even'],
  ['wake me at 7', ['7'], 'even'],
])('%j stays as it is beside %j', (text, log, picked) => {
  expect(restore(text, log, picked)).toMatchObject({ text, label: 'a', warnings: [] });
});
