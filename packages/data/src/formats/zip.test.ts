import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readExamples } from '../read-examples.ts';
import { folderWith, read, refusal, sample, zipOf } from '../testing/files.ts';

test('names the place inside a zip, and the files that it skips', async () => {
  expect(await refusal('a.zip', zipOf({ 'data/a.csv': 'text,label\nhi,' }))).toContain(
    'a.zip/data/a.csv, line 2: no label',
  );
  expect((await read('a.zip', zipOf({ ...(await sample('lex')), 'more.csv': '' }))).warnings).toEqual([
    'a.zip: skipped 1 file: "more.csv". To read one, unpack it and name it too.',
  ]);
});

const TABLE = { 'a.csv': 'text,label\nhi,greet' };
const PAIRS = [['hi', 'greet']];
const stored = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])), { level: 0 }),
  );

/** A zip of the table, with another number at this offset in its directory's entry. */
function stating(offset, value) {
  const zip = Buffer.from(zipOf(TABLE));
  zip.writeUInt16LE(value, zip.indexOf('PK\x01\x02') + offset);
  return zip;
}
const [FLAGS, METHOD, SIZE] = [8, 10, 24];

test.each([
  ['a.zip: this is damaged or cut short', stored(TABLE).subarray(0, -30)],
  [
    'a.zip/a.csv: this is damaged or cut short (wrong checksum)',
    Buffer.from(stored(TABLE).toString('latin1').replace('hi,', 'ho,'), 'latin1'),
  ],
  ['damaged or cut short (too many bytes', stating(SIZE, 10)],
])('says "%s", until a sound copy is given', async (message, zip) => {
  const refused = await refusal('a.zip', zip);
  expect(refused).toContain(message);
  expect(refused).toContain('Export or download it again.');
  expect((await read('a.zip', stored(TABLE))).pairs).toEqual(PAIRS);
});

test('refuses an empty zip', async () => {
  expect(await refusal('a.zip', zipOf({}))).toBe('a.zip: there is no file in it.');
});

const withFilm = () => ({ ...TABLE, 'film.mp4': Buffer.alloc(2 ** 26) });

test.each([
  ['has a password', () => TABLE, () => stating(FLAGS, 1)],
  ['strong encryption', () => TABLE, () => stating(FLAGS, 0x41)],
  ['unsupported compression method: 9', () => TABLE, () => stating(METHOD, 9)],
  // Dropbox's zips have this entry.
  ['absolute path', () => TABLE, (files) => zipOf({ '/': '', ...files })],
  ['holds "a.csv" twice', () => TABLE, (files) => zipOf({ './a.csv': '', ...files })],
  ['larger than the limit of 64 MB', withFilm, stored],
  ['64 MB when unpacked', withFilm, zipOf],
])('says "%s", until the zip is unpacked', async (message, make, pack) => {
  const files = make();
  const refused = await refusal('a.zip', pack(files));
  expect(refused).toContain(message);
  expect(refused).toContain('Unpack it, and give the folder.');
  expect((await read('a', files)).pairs).toEqual(PAIRS);
});

test('refuses too many files, until they are unpacked', async () => {
  const names = Array.from({ length: 30_000 }, (_, index) => `${index}.png`);
  const zip = stored({ ...TABLE, ...Object.fromEntries(names.map((name) => [name, ''])) });
  expect(await refusal('a.zip', zip)).toContain('30,000 files. Unpack it, and give the folder.');
  const folder = await folderWith(TABLE);
  for (const name of names) writeFileSync(join(folder, name), '');
  expect(await readExamples(folder, { onWarning() {} })).toEqual([{ text: 'hi', label: 'greet' }]);
});

test.each(['a.xlsx', 'a.xlsm', 'a.ods'])(
  'does not advise unpacking %s, whose parts are not read alone',
  async (name) => {
    expect(await refusal(name, stating(SIZE + 2, 2 ** 11))).toContain('when unpacked. Save the sheet as "CSV UTF-8".');
    expect((await read('a.csv', `\ufeff${TABLE['a.csv']}`)).pairs).toEqual(PAIRS);
  },
);
