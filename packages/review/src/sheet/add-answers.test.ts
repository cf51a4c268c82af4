import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, symlink, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addAnswers } from './add-answers.ts';
import { withFileLock } from './file-lock.ts';
import { readSheet } from './sheet.ts';

async function sheet(content?) {
  const file = join(await temporaryFolder(), 'sheet.csv');
  if (content !== undefined) await writeFile(file, content);
  return { file, written: async () => (await readFile(file, 'utf8')).replace('\ufeff', '') };
}

it('loses no answer of two programs that write at once, one through a link', async () => {
  const { file } = await sheet('text,label\n');
  const link = join(await temporaryFolder(), 'link.csv');
  await symlink(file, link);
  const program = `
    const { addAnswers } = await import('${new URL('../../dist/sheet/index.js', import.meta.url)}');
    const [, file, label] = process.argv;
    for (let n = 0; n < 40; n++) await addAnswers(file, [{ text: label + ' ' + n, label }]);`;
  const run = (...args) => promisify(execFile)(process.execPath, ['--input-type=module', '-e', program, ...args]);
  await Promise.all([run(file, 'one'), run(link, 'two')]);
  expect(new Set((await readSheet(file)).map(({ text }) => text)).size).toBe(80);
  expect(await readdir(dirname(file))).toEqual(['sheet.csv']);
});

it('changes only the cell of an answer, and undoes it to the same bytes', async () => {
  const lines = (label) => [
    'Reviewed in March;;;;;',
    'Text;Intent;picked;Note;Note;set',
    `"wake; me\r\nearly";${label};manual;first;=A1;train`,
    ';;;checked by Léa;;',
    '',
    'play ska;play_music;even;"so";-5;test',
    'play dub;  Play Music;;;;',
    '',
  ];
  const { file, written } = await sheet(lines('').join('\r\n'));
  const undoing = await addAnswers(file, [
    { text: 'Wake; me early', label: 'set_alarm', picked: 'even' },
    { text: 'play pop', label: 'pop' },
  ]);
  expect(await written()).toBe(`${lines('set_alarm').join('\r\n')}play pop;pop;;;;\r\n`);
  await addAnswers(file, undoing);
  expect(await written()).toBe(lines('').join('\r\n'));
});

it('adds the columns that it needs, and keeps the note of an answer that is taken back', async () => {
  const { file, written } = await sheet(Buffer.from('\ufefftext,label,note\na,x,ask Kim\nb,y', 'utf16le'));
  await addAnswers(file, [
    { text: '=c;d', label: 'z', picked: 'even', extra: { by: 'me' } },
    { text: 'a', label: null },
    { text: 'b', label: null },
  ]);
  expect(await written()).toBe(`text,label,note,picked,by\na,,ask Kim,,\n"'=c;d",z,,even,me\n`);
});

it('writes nothing where an answer has changed meanwhile', async () => {
  const { file, written } = await sheet('text,label\na,x\n');
  const answers = ['b', 'a'].map((text) => ({ text, label: 'y', replaces: '' }));
  await expect(addAnswers(file, answers)).rejects.toThrow('the answer for “a” became x');
  expect(await addAnswers(file, [{ text: 'a', label: 'x', replaces: '' }])).toEqual([]);
  expect(await written()).toBe('text,label\na,x\n');
});

it('reads back any text, and finds its row again', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aé,;|"\'= \n'), maxLength: 8 });
  const property = fc.asyncProperty(fc.array(text, { minLength: 1, maxLength: 4 }), async (parts) => {
    const { file } = await sheet();
    const texts = parts.map((part, index) => `${part}${index}`.trim());
    for (const label of ['first', 'second']) for (const text of texts) await addAnswers(file, [{ text, label }]);
    expect(await readSheet(file, { onWarning() {} })).toMatchObject(texts.map((text) => ({ text, label: 'second' })));
  });
  await fc.assert(property, { seed: 0, numRuns: 25 });
});

it('says that a file is held, and takes over the lock of a program that was killed', async () => {
  const { file } = await sheet();
  const lock = join(dirname(file), '.sheet.csv.lock');
  await mkdir(lock);
  await expect(withFileLock(file, async () => 1, { waitSeconds: 0 })).rejects.toThrow('another program is changing');
  await utimes(lock, 0, 0);
  expect(await withFileLock(file, async () => 1)).toBe(1);
});
