import { appendFile, chmod, readdir, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { beforeEach, expect, it } from 'vitest';
import { claimOutput } from './claim-output.ts';

let path;
beforeEach(async () => {
  const folder = await temporaryFolder();
  path = (name = '') => join(folder, name);
});
const write = async (name, kind, content, options) => (await claimOutput(path(name), kind, options)).write(content);
const read = (name) => readFile(path(name), 'utf8');

it.each(['model', 'table', 'sheet', 'page', 'log'])("a %s replaces a person's file only by force", async (kind) => {
  for (const name of ['nlu.md', 'notes.txt', 'bot.zip', 'm.ood', 'own.csv', 'index.html', 'examples.json']) {
    await writeFile(path(name), '<!doctype html> my own work\n');
    await expect(claimOutput(path(name), kind)).rejects.toThrow('add --force');
    await write(name, kind, 'new', { force: true });
    expect(await read(name)).toBe('new');
  }
});

it('never replaces an input, under any name', async () => {
  await writeFile(path('a.csv'), 'text,label\n');
  await symlink(path('a.csv'), path('b.csv'));
  await expect(claimOutput(path('b.csv'), 'table', { inputs: [path('a.csv')], force: true })).rejects.toThrow('inputs');
});

it('replaces a table until someone edits it', async () => {
  await write('t.csv', 'table', '\ufefftext,label\na,b\n');
  await write('t.csv', 'table', '\ufefftext,label\nc,d\n');
  await appendFile(path('t.csv'), 'mine,e\n');
  await expect(write('t.csv', 'table', '\ufefftext,label\nc,d\n')).rejects.toThrow('has been edited');
  expect(await read('t.csv')).toContain('mine');
});

it('keeps what was written while the work went on', async () => {
  const output = await claimOutput(path('s.csv'), 'sheet');
  await writeFile(path('s.csv'), 'text,label,suggested\nhi,greet,a\n');
  await expect(output.write('new')).rejects.toThrow('holds answers');
});

it('keeps each revised model beside the new one, and both are as private as their sources', async () => {
  await writeFile(path('m.ood'), 'first', { mode: 0o644 });
  await writeFile(path('log'), 'secret');
  await chmod(path('log'), 0o600);
  const options = { revises: path('m.ood'), inputs: [path('log')] };
  expect(await write('m.ood', 'model', 'second', options)).toEqual({ earlier: path('m.earlier-1.ood') });
  const output = await claimOutput(path('m.ood'), 'model', options);
  await output.write('draft');
  await output.write('third');
  const names = (await readdir(path())).filter((name) => name.endsWith('.ood')).sort();
  expect(await Promise.all(names.map(read))).toEqual(['first', 'second', 'third']);
  for (const name of names.slice(1)) expect((await stat(path(name))).mode & 0o777).toBe(0o600);
});
