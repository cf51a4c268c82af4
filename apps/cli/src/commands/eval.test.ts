import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { load, readExamples } from '@ood/classifier';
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

it.each([
  [['--intents', 'set_alarm,play_music'], { intents: ['set_alarm', 'play_music'] }],
  [
    ['--margin', '0.4', '--strict', 'get_weather=0.6', '--false-reject', '0.3'],
    { margin: 0.4, strict: { get_weather: 0.6 } },
  ],
])("with %j, each line of the report's table of rates is what a run at that rate gives", async (flags, options) => {
  expect((await evaluate(sample('test'), '--report', 'rates.html', ...flags)).status).toBe(0);
  const [table] = /<table aria-label="At some common rates".*?<\/table>/s.exec(
    await readFile(join(directory, 'rates.html'), 'utf8'),
  );
  const lines = table.match(/<tr[^>]*><td.*/g).map((line) => line.match(/[\d.]+(?=%)/g));
  expect(lines.length).toBeGreaterThan(8);
  const model = await load(join(directory, 'm.ood'), { cachePredictions: true, onWarning() {} });
  const examples = await readExamples(sample('test'));
  for (const [rate, ...shown] of lines.filter(([rate]) => !rate.includes('.'))) {
    const { metrics } = await model.evaluate(examples, { ...options, falseReject: rate / 100 });
    const real = [metrics.falseReject, metrics.recallOpen, metrics.accuracy];
    expect([rate, ...shown]).toEqual([rate, ...real.map((share) => (100 * share).toFixed(1))]);
  }
  await model.dispose();
});

it('names a label that the model lacks', async () => {
  await writeFile(
    join(directory, 'lacked.csv'),
    'text,label\nplay some jazz music,jukebox\nplay some rock music,oos\n',
  );
  const { stdout } = await evaluate('lacked.csv');
  expect(stdout).toMatch(/jazz music +\| jukebox \(not in the model\) +\| play_music/);
  expect(stdout).toMatch(/rock music +\| \(out of scope\)/);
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
