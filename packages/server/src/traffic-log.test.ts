import { execFile } from 'node:child_process';
import { mkdir, readFile, rename, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it, vi } from 'vitest';
import { TrafficLog } from './traffic-log.ts';

async function openLog(options) {
  const file = join(await temporaryFolder(), 'logs', 'log.jsonl');
  const listeners = { onWarning: vi.fn(), onLost: vi.fn() };
  const log = new TrafficLog(file, { ...listeners, ...options });
  await log.create();
  const add = (...texts) => {
    for (const text of texts) log.add([{ text, label: null, ranking: [], nearest: [] }], 'abc');
    return log.flushed();
  };
  return { file, log, add, ...listeners };
}

const linesOf = async (file) => (await readFile(file, 'utf8')).split('\n').slice(0, -1);
const textsOf = async (file) => (await linesOf(file)).map((line) => JSON.parse(line).text);

it('writes one line for each text, in order, for its owner alone and without training texts', async () => {
  const { file, add } = await openLog();
  await add('two\nlines', 'b', 'c');
  expect(await textsOf(file)).toEqual(['two\nlines', 'b', 'c']);
  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  expect(JSON.parse((await linesOf(file))[1])).toEqual({ time, text: 'b', label: null, model: 'abc', version: 2 });
  expect((await stat(file)).mode & 0o777).toBe(0o600);
});

it.each([
  ['moved', (file) => rename(file, `${file}.1`)],
  ['emptied', (file) => truncate(file)],
  ['removed', (file) => rm(file)],
])('goes on at its path when the file is %s', async (_, rotate) => {
  const { file, add } = await openLog();
  await add('before');
  await rotate(file);
  await add('after');
  expect(await textsOf(file)).toEqual(['after']);
});

it('masks what is private in a text, and how it was read, unless told not to', async () => {
  const answer = { text: 'order 88213 on 4111 1111 1111 1111', readAs: 'on 4111 1111 1111' };
  const [masking, keeping] = [await openLog(), await openLog({ redact: false })];
  for (const { log } of [masking, keeping]) log.add([answer], 'abc');
  for (const { log } of [masking, keeping]) await log.flushed();
  expect(JSON.parse(await linesOf(masking.file))).toMatchObject({
    text: 'order 88213 on 0000 0000 0000 0000',
    readAs: null,
  });
  expect(JSON.parse(await linesOf(keeping.file))).toMatchObject(answer);
});

it('starts a new line after a torn one', async () => {
  const { file, add } = await openLog();
  await writeFile(file, '{"time":"20');
  await add('a');
  const [torn, next] = await linesOf(file);
  expect([torn, JSON.parse(next).text]).toEqual(['{"time":"20', 'a']);
});

it('warns once while it cannot write, counts what is lost, and recovers', async () => {
  const { file, add, onWarning, onLost } = await openLog();
  await rm(file);
  await mkdir(file);
  await add('a');
  await add('b');
  await rm(file, { recursive: true });
  await add('c');
  expect([onWarning.mock.calls.length, onLost.mock.calls, await textsOf(file)]).toEqual([1, [[1], [1]], ['c']]);
});

it('leaves no half line when the room runs out', async () => {
  const file = join(await temporaryFolder(), 'log.jsonl');
  const program = `const { TrafficLog } = await import('${new URL('../dist/traffic-log.js', import.meta.url)}');
    const log = new TrafficLog(process.argv[1], { onWarning: console.log, onLost() {} });
    for (const text of ['a', 'b'.repeat(5000), 'c']) await (log.add([{ text }], ''), log.flushed());`;
  const limited = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, '--input-type=module', '-e', program, file];
  expect((await promisify(execFile)('sh', limited)).stdout).toContain('EFBIG');
  expect(await textsOf(file)).toEqual(['a', 'c']);
});
