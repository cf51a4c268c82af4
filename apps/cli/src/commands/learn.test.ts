// The loop's commands. The guide's examples run them on the default encoder, and the library's tests hold their results.
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { commandLine, root, sample } from '../testing/run-ood.ts';

const { ood, directory } = commandLine();
const log = `${root}datasets/sample/log.txt`;
const read = (name) => readFile(join(directory, name));
const write = (name, content) => writeFile(join(directory, name), content);
const json = async (...args) => JSON.parse((await ood([...args, '--json'])).stdout);

beforeAll(async () => {
  expect((await ood(['train', sample('train'), '--out', 'old.ood'])).status).toBe(0);
});

it('check gives the file and line of a wrong label, and a page', async () => {
  await write('more.csv', 'text,label\n\nwake me up at half past five,play_music\n');
  const { metrics, suspects } = await json('check', sample('train'), 'more.csv', '--report', 'check.html');
  expect(metrics.accuracy).toBeGreaterThan(0.95);
  expect(suspects[0]).toMatchObject({ label: 'play_music', suggested: 'set_alarm', file: 'more.csv', line: 3 });
  expect(String(await read('check.html'))).toContain('wake me up at half past five');
});

it('a sheet goes from ask through a spreadsheet to learn, once', async () => {
  const ask = ['ask', 'old.ood', log, '--count', '3', '--out', 'sheet.csv'];
  await ood(ask);
  expect(await ood(['learn', 'old.ood', 'sheet.csv'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no answers'),
  });
  const filled = String(await read('sheet.csv')).replace(',,', ',Out of scope,');
  await write('sheet.csv', filled);
  expect(await ood(ask)).toMatchObject({ status: 2, stderr: expect.stringContaining('holds answers') });
  expect(String(await read('sheet.csv'))).toBe(filled);

  expect((await ood(['learn', 'old.ood', 'sheet.csv', '--out', 'new.ood'])).stdout).toContain(
    'New examples: 1, of which 1 out of scope',
  );
  const learnt = await read('new.ood');
  expect((await ood(['learn', 'new.ood', 'sheet.csv'])).stdout).toContain('Nothing changed');
  expect(Buffer.compare(await read('new.ood'), learnt)).toBe(0);
  expect(await json('compare', 'old.ood', 'new.ood', sample('test'))).toMatchObject({ rows: 156, verdict: 'unclear' });
});

it('a private log stays private and masked, and what was learnt from it is never lost', async () => {
  await writeFile(join(directory, 'own.txt'), 'refund order 88213 to 4111 1111 1111 1111\n', { mode: 0o600 });
  await write('m.ood', await read('old.ood'));
  await ood(['ask', 'm.ood', 'own.txt', '--out', 'own.csv']);
  const sheet = String(await read('own.csv'));
  expect(sheet).toContain('refund order 88213 to 0000 0000 0000 0000');
  await write('own.csv', sheet.replace(',,', ',out_of_scope,'));
  expect((await ood(['learn', 'm.ood', 'own.csv'])).stderr).toContain('kept as m.earlier-1.ood');
  expect(Buffer.compare(await read('m.earlier-1.ood'), await read('old.ood'))).toBe(0);
  const cached = (await readdir(join(directory, 'ood-texts'), { recursive: true })).filter((name) =>
    name.endsWith('.results'),
  );
  for (const name of ['own.csv', 'm.ood', join('ood-texts', cached[0])])
    expect((await stat(join(directory, name))).mode & 0o777, name).toBe(0o600);

  const train = ['train', sample('train'), '--out', 'm.ood'];
  expect(await ood(train)).toMatchObject({ status: 2, stderr: expect.stringMatching(/lacks 1 of.*--force/) });
  expect((await ood([...train, '--force'])).status).toBe(0);
});

it('discover says so when the log is empty or nothing is rejected', async () => {
  await write('empty.txt', '\n');
  expect(await ood(['discover', 'old.ood', 'empty.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('empty'),
  });
  await write('fine.jsonl', '{"text": "set an alarm for 7 am"}\n');
  const { stdout, stderr } = await ood(['discover', 'old.ood', 'fine.jsonl', '--json']);
  expect([JSON.parse(stdout).groups, stderr]).toEqual([[], expect.stringContaining('rejects nothing')]);
});
