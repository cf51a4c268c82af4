import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, lstat, readdir, readFile, stat, symlink, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { checkWritable, writeWhole } from './write-whole.ts';

const isPosix = process.platform !== 'win32';
let folder: string;
let file: string;

beforeEach(async () => {
  folder = await temporaryFolder();
  file = join(folder, 'model.ood');
});

test('makes the folders, and leaves only the file', async () => {
  await writeWhole(join(folder, 'a', 'b', 'c.txt'), 'día');
  expect(await readFile(join(folder, 'a', 'b', 'c.txt'), 'utf8')).toBe('día');
  expect(await readdir(join(folder, 'a', 'b'))).toEqual(['c.txt']);
});

test('a write that fails midway leaves the old file', async () => {
  await writeWhole(file, 'old');
  async function* broken() {
    yield 'half of the new';
    throw new RangeError('no more');
  }
  await expect(writeWhole(file, broken())).rejects.toThrow(RangeError);
  expect(await readFile(file, 'utf8')).toBe('old');
  expect(await readdir(folder)).toEqual(['model.ood']);
});

test('of writes at once, the last asked for stays', async () => {
  await Promise.all([writeWhole(file, new Uint8Array(1 << 22)), writeWhole(file, 'last')]);
  expect(await readFile(file, 'latin1')).toBe('last');
});

test.runIf(isPosix)('a link stays a link, and its file keeps its permissions', async () => {
  await writeFile(file, 'old');
  await chmod(file, 0o660);
  await symlink(file, join(folder, 'current'));
  await writeWhole(join(folder, 'current'), 'new');
  expect((await lstat(join(folder, 'current'))).isSymbolicLink()).toBe(true);
  expect([await readFile(file, 'utf8'), (await stat(file)).mode & 0o777]).toEqual(['new', 0o660]);
});

test.runIf(isPosix)('a pipe is written to, not replaced', async () => {
  execFileSync('mkfifo', [file]);
  checkWritable(file);
  const [text] = await Promise.all([readFile(file, 'utf8'), writeWhole(file, 'through')]);
  expect([text, (await stat(file)).isFIFO()]).toEqual(['through', true]);
});

test.runIf(isPosix).each([
  [0o600, 0o600],
  [0o640, 0o640],
  [0o644, 0o664],
])('is no more readable than its source, or a file in its source folder: %#', async (sourceMode, mode) => {
  const source = join(folder, 'data', 'log.jsonl');
  await writeWhole(source, 'secret');
  await chmod(join(folder, 'data'), 0o755);
  await chmod(source, sourceMode);
  for (const madeFrom of [[source], [join(folder, 'data'), join(folder, 'missing')]]) {
    await writeFile(file, 'old');
    await chmod(file, 0o664);
    await writeWhole(file, 'new', { madeFrom });
    expect((await stat(file)).mode & 0o757).toBe(mode & 0o757);
  }
});

test('the check changes nothing', async () => {
  await writeFile(file, 'old');
  checkWritable(file);
  checkWritable(join(folder, 'a', 'b', 'c.ood'));
  expect([await readdir(folder), await readFile(file, 'utf8')]).toEqual([['model.ood'], 'old']);
});

test.runIf(process.platform === 'linux').each([
  [() => '/proc/nope/x.ood', 'its folder cannot be made or written to'],
  [() => join(file, 'x.ood'), 'a part of its path is a file, not a folder'],
  [() => folder, 'this is a folder'],
  [() => join(folder, 'new', 'x'.repeat(300)), 'its name is too long'],
])('the check and the write fail alike: %#', async (path, reason) => {
  await writeFile(file, 'old');
  const failure = { name: 'InputError', message: `${path()}: cannot be written: ${reason}.` };
  expect(() => checkWritable(path())).toThrow(failure.message);
  await expect(writeWhole(path(), 'new')).rejects.toMatchObject(failure);
});

test("clears what a killed run left, and nothing of a running one's or the user's", async () => {
  const script = `import { writeWhole } from '@ood/core/files';
    await writeWhole(process.argv[1], (async function* () {
      yield 'half';
      console.log('midway');
      await new Promise((done) => setTimeout(done, 600_000));
    })());`;
  const writer = spawn(process.execPath, ['--input-type=module', '-e', script, file]);
  onTestFinished(() => writer.kill());
  await once(writer.stdout, 'data');
  await writeFile(`${file}.20240101`, "the user's own copy");
  await writeWhole(file, 'whole');
  expect(await readdir(folder)).toHaveLength(3);
  writer.kill('SIGKILL');
  await once(writer, 'exit');
  await writeWhole(file, 'whole');
  expect(await readdir(folder)).toEqual(['model.ood', 'model.ood.20240101']);
});

test("another machine's temporary file goes once it is old", async () => {
  const [old, recent] = ['.ood-00000000-99999999-00000001.tmp', '.ood-00000000-99999999-00000002.tmp'];
  for (const name of [old, recent]) await writeFile(join(folder, name), '');
  await utimes(join(folder, old), 0, 0);
  checkWritable(file);
  expect(await readdir(folder)).toEqual([recent]);
});
