import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read, refusal, sample, zipOf } from '../testing/files.ts';

test('names the place inside a zip, and the files that it skips', async () => {
  expect(await refusal('a.zip', zipOf({ 'data/a.csv': 'text,label\nhi,' }))).toContain(
    'a.zip/data/a.csv, line 2: no label',
  );
  expect((await read('a.zip', zipOf({ ...(await sample('lex')), 'more.csv': '' }))).warnings).toEqual([
    'a.zip: skipped 1 file: "more.csv". To read one, unpack it and name it too.',
  ]);
});

test('refuses a zip that is cut short, changed or empty', async () => {
  const zip = Buffer.from(zipSync({ 'a.csv': Buffer.from('text,label\nhi,greet') }, { level: 0 }));
  expect(await refusal('a.zip', zip.subarray(0, -30))).toContain('a.zip: this is damaged or cut short');
  zip.write('ho', zip.indexOf('hi,'));
  expect(await refusal('a.zip', zip)).toContain('a.zip/a.csv: this is damaged or cut short (wrong checksum)');
  expect(await refusal('a.zip', zipOf({}))).toBe('a.zip: there is no file in it.');
});
