import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { commandLine, sample } from '../testing/run-ood.ts';

const { ood, directory } = commandLine();
const evaluate = (file, ...flags) => ood(['eval', 'm.ood', file, ...flags]);

beforeAll(async () => {
  expect((await ood(['train', sample('train'), '--out', 'm.ood'])).status).toBe(0);
  await writeFile(join(directory, 'few.csv'), 'text,label\nplease put on some jazz music,play_music\n');
});

it('--json has every row and every mistake, and a failed requirement exits with 1 after all is written', async () => {
  const requirements = ['--require', 'auroc>=0.8', '--require', 'accuracy>=0.8'];
  const flags = ['--false-reject', '0.9', '--json', '--report', 'r.html', ...requirements];
  const { status, stdout, stderr } = await evaluate(sample('test'), ...flags);
  const { rows, mistakes, metrics, requirements: verdicts } = JSON.parse(stdout);
  expect(rows).toHaveLength(156);
  expect(mistakes.length).toBeGreaterThan(30);
  expect(mistakes).toHaveLength(rows.filter(({ label, truth }) => label !== truth).length);
  expect(verdicts).toMatchObject([{ met: true }, { figure: 'accuracy', value: metrics.accuracy, met: false }]);
  expect(stderr).toMatch(/Passed: auroc>=0.8. It is .*\nFailed: accuracy>=0.8. It is 0\.\d+\.\n$/);
  expect([status, existsSync(join(directory, 'r.html'))]).toEqual([1, true]);
});

it('averages F1 over the intents that have rows, and exits with 0 when all requirements are met', async () => {
  const { status, stdout } = await evaluate('few.csv', '--require', 'f1Present>=1');
  expect(stdout).toMatch(/Mean F1 of the intents that have rows +\| 100.0%/);
  expect(status).toBe(0);
});

it.each([
  ['auroc>0.9', 'no row of the file is out of scope'],
  ['accuracy', 'Put it in quotes'],
])('--require %s exits with 2 and measures nothing', async (requirement, message) => {
  const { status, stdout, stderr } = await evaluate('few.csv', '--require', requirement);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
});
