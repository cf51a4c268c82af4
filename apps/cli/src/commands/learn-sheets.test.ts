// Sheets and logs as people and spreadsheets leave them. The workbench's tests have the cases of a sheet that is shared.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { load, readExamples } from '@ood/classifier';
import { readLessons } from '@ood/classifier/lessons';
import { beforeAll, expect, it } from 'vitest';
import { commandLine, root, sample } from '../testing/run-ood.ts';

const { ood, directory } = commandLine();
const path = (name) => join(directory, name);
const fixture = (name) => `${root}apps/cli/src/fixtures/sheets/${name}`;
const learnt = async (name) => (await readLessons(path(name))).answers.map(({ text }) => text).sort();
const learn = (sheet, out, ...flags) => ood(['learn', 'm.ood', sheet, '--out', out, ...flags]);

beforeAll(async () => {
  expect((await ood(['train', sample('train'), '--out', 'm.ood'])).status).toBe(0);
});

it.each(['accuracy', 'falseReject=0.1'])('one repeated message does not set the threshold for %s', async (aim) => {
  const log = await readFile(`${root}datasets/sample/log.txt`, 'utf8');
  await writeFile(path('stuck.txt'), log + 'wake me at six\n'.repeat(1440));
  const { stderr } = await learn(sample('answers'), `${aim}.ood`, '--log', 'stuck.txt', '--aim', aim);
  expect(stderr).toMatch(/repeats.*"wake me at six" \(144\d times\)/);
  const model = await load(path(`${aim}.ood`));
  const { metrics } = await model.evaluate(await readExamples(sample('test')));
  await model.dispose();
  expect(metrics.falseReject).toBeLessThan(0.15);
});

it('two commands that teach one model at once both hold', async () => {
  await copyFile(path('m.ood'), path('both.ood'));
  const runs = await Promise.all(['phone.csv', 'vacuum.csv'].map((name) => ood(['learn', 'both.ood', fixture(name)])));
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect(await learnt('both.ood')).toEqual([
    'hoover the hall',
    'ring my phone',
    'start the vacuum',
    'where is my phone',
  ]);
});

it.each([
  ['unanswered.csv', [/There are no answers/]],
  ['formula-labels.csv', [/line 2: "#N\/A"/, /line 3: "#REF!"/, /line 4: "=C4"/, /line 5: "TRUE"/, /line 7: "0"/]],
])('nothing is learnt from %s', async (name, messages) => {
  const { status, stderr } = await learn(fixture(name), 'none.ood');
  expect(status).toBe(2);
  for (const message of messages) expect(stderr).toMatch(message);
  await expect(readFile(path('none.ood'))).rejects.toThrow('ENOENT');
});

it('texts that a spreadsheet changed are matched to their messages, which are not asked again', async () => {
  await learn(fixture('mangled.csv'), 'mangled.ood', '--log', fixture('mangled.log.txt'));
  expect(await learnt('mangled.ood')).toEqual(['1/2', '120000000000']);
  const { stdout } = await ood(['ask', 'mangled.ood', fixture('mangled.log.txt'), '--out', 'again.csv']);
  expect(stdout).toContain('1 to label');
});

it('notes are read past, and rows that are marked as test are not learnt', async () => {
  await ood(['learn', 'm.ood', fixture('annotated-sheet.csv'), '--out', 'notes.ood']);
  expect(await learnt('notes.ood')).toEqual(['play dub', 'play ska', 'wake me early']);
  await learn(fixture('split-sheet.csv'), 'split.ood');
  expect(await learnt('split.ood')).toEqual(['wake me early']);
});

it.each(['cut.log', 'cut.jsonl'])('the torn first line of %s is skipped, with a warning', async (name) => {
  await copyFile(fixture('cut.log'), path(name));
  const { stderr } = await ood(['ask', 'm.ood', name, '--out', `${name}.csv`]);
  expect(stderr).toMatch(/warning: .*line 1/);
  const sheet = await readFile(path(`${name}.csv`), 'utf8');
  expect(sheet).toContain('\nis my train on time,');
  expect(sheet).not.toContain('oodScore');
});

it('messages that a spreadsheet could run stay text', async () => {
  await writeFile(path('run.jsonl'), ['\0=3+3', 'a;=7+7'].map((text) => `${JSON.stringify({ text })}\n`).join(''));
  await ood(['ask', 'm.ood', 'run.jsonl', '--out', 'run.csv']);
  const sheet = await readFile(path('run.csv'), 'utf8');
  expect(sheet.match(/.=\d/g).sort()).toEqual(["'=3", "'=7"]);
});
