import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { learn } from '@ood/runtime/train';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it, onTestFinished } from 'vitest';
import { compare } from '../index.ts';
import { build } from './build.ts';
import { formatJsonSchema } from './schema.ts';

const table = (header, rows) => `${[header, ...rows].join('\n')}\n`;
const EXAMPLES = {
  set_alarm: ['wake me at six', 'set an alarm for seven', 'alarm at five please', 'get me up at dawn'],
  play_music: ['play some jazz', 'put on a song', 'I want to hear rock', 'play my playlist'],
  send_fax: ['fax this page', 'send a fax to the bank', 'fax the invoice'],
  start_radio: ['turn on the radio', 'tune in to the news station'],
};
const FILES = {
  'ood.yaml': 'examples: [examples.csv]\nanswers: [answers/*.csv]\n',
  'examples.csv': table(
    'text,label',
    Object.entries(EXAMPLES).flatMap(([label, texts]) => texts.map((text) => `${text},${label}`)),
  ),
  'answers/week-9.csv': table('text,label,picked', [
    'rouse me early,Set Alarm,even',
    'fax my contract,send_fax,doubt',
    'radio four please,start_radio,even',
    'tell Zbigniew Quaxley the secret,out_of_scope,even',
    'not answered yet,,doubt',
  ]),
};

async function project(files = {}) {
  const folder = await temporaryFolder();
  const path = (name) => join(folder, name);
  async function write(own) {
    for (const [name, content] of Object.entries(own)) {
      await mkdir(dirname(path(name)), { recursive: true });
      await writeFile(path(name), content);
    }
  }
  await write({ ...FILES, ...files });
  const warnings = [];
  async function run(options) {
    const built = await build(folder, { threads: 1, onWarning: (message) => warnings.push(message), ...options });
    onTestFinished(() => built.model.dispose());
    return built;
  }
  return { folder, path, write, run, warnings, bytes: () => readFile(path('intents.ood')) };
}
const withKeys = (keys) => ({ 'ood.yaml': `${FILES['ood.yaml']}${keys}\n` });
const labelOf = ({ examples }, text) => examples.find((example) => example.text === text)?.label;

it('erases a deleted row: the bytes are those of another folder that never had it, and no copy stays', async () => {
  const own = await project();
  await own.run();
  expect((await own.bytes()).includes('Quaxley')).toBe(true);
  const erased = { 'answers/week-9.csv': FILES['answers/week-9.csv'].replace(/^tell.*\n/m, '') };
  await own.write(erased);
  const { model } = await own.run();
  const other = await project(erased);
  await other.run({ threads: undefined });
  expect(Buffer.compare(await own.bytes(), await other.bytes())).toBe(0);
  expect((await own.bytes()).toString('latin1')).not.toMatch(/quaxley/i);
  expect((await readdir(own.folder)).sort()).toEqual(['answers', 'examples.csv', 'intents.ood', 'ood.yaml']);
  expect(model.data.builtFrom).toEqual(
    Object.entries({ ...FILES, ...erased }).map(([file, content]) => ({
      file,
      checksum: createHash('sha256').update(content).digest('hex'),
    })),
  );
});

it('renames, merges and removes in examples, old answers and tests, and makes an intent of a description', async () => {
  const { run } = await project({
    ...withKeys(`intents:
  wake_up: { was: SetAlarm, strict: 0.3 }
  play_music: { was: [start_radio] }
  send_fax: { removed: true }
  get_weather: { description: 'Tell the weather forecast, rain or sun' }
aim: falseReject=0.1
tests: tests.csv`),
    'tests.csv': 'text,label\nwake me at seven,set_alarm\nfax this letter,send_fax\n',
  });
  const { model, counts, evaluation } = await run();
  expect(model.labels).toEqual(['get_weather', 'play_music', 'wake_up']);
  const texts = ['rouse me early', 'wake me at six', 'radio four please', 'fax my contract', 'fax this page'];
  expect(texts.map((text) => labelOf(model, text))).toEqual([
    ...['wake_up', 'wake_up', 'play_music'],
    ...['out_of_scope', 'out_of_scope'],
  ]);
  expect(model.examples.filter(({ origin }) => origin === 'written')).toMatchObject([{ label: 'get_weather' }]);
  expect((await model.predict('what is the weather forecast')).bestGuess).toBe('get_weather');
  expect(model.data.policy).toMatchObject({ aim: { falseReject: 0.1 }, strict: [['wake_up', 0.3]] });
  expect(counts).toEqual({ examples: 13, descriptions: 1, answers: 4, relabelled: 0 });
  expect(evaluation.rows.map(({ truth }) => truth)).toEqual(['wake_up', null]);
});

it('a rename or a removal counts against neither model in a comparison, under either name', async () => {
  const { model: before } = await (await project({})).run();
  const keys = 'intents:\n  wake_up: { was: SetAlarm }\n  send_fax: { removed: true }';
  const { model: after } = await (await project(withKeys(keys))).run();
  const rows = [
    { text: 'wake me at six', label: 'set_alarm' },
    { text: 'rouse me early', label: 'wake_up' },
    { text: 'fax this page', label: 'send_fax' },
  ];
  const comparison = await compare(before, after, rows, { onWarning() {} });
  expect(comparison).toMatchObject({ fixed: [], broken: [], before: { accuracy: 1 }, after: { accuracy: 1 } });
});

it('masks a sheet that has only texts and labels', async () => {
  const { run } = await project({ 'answers/own.csv': 'text,label\nfax 4111 1111 1111 1111 to them,send_fax\n' });
  expect(labelOf((await run()).model, 'fax 0000 0000 0000 0000 to them')).toBe('send_fax');
});

it('takes the later sheet by its number, names what only answers have, and keeps the tests out of a glob', async () => {
  const { run } = await project({
    'ood.yaml': "examples: '**/*.csv'\nanswers: answers/*.csv\ntests: tests.csv\n",
    'tests.csv': 'text,label\nwake me at seven,set_alarm\n',
    'answers/week-10.csv': 'text,label\nrouse me early,play_music\nhoover the hall,start_vacuum\n',
    'answers/~$week-10.csv': '\0',
  });
  const { model, onlyInAnswers } = await run();
  expect([labelOf(model, 'rouse me early'), labelOf(model, 'wake me at seven')]).toEqual(['play_music', undefined]);
  expect(onlyInAnswers).toEqual(['start_vacuum']);
});

it('writes nothing when a requirement fails, nor over what a model learnt outside the project', async () => {
  const { run, path } = await project({
    ...withKeys("tests: tests.csv\nrequire: ['accuracy>=0.9']"),
    'tests.csv': 'text,label\nwake me at seven,play_music\n',
  });
  const { model, isWritten, verdicts } = await run();
  expect([isWritten, verdicts[0].value, existsSync(path('intents.ood'))]).toEqual([false, 0, false]);

  const other = await project();
  const lesson = await learn(model, [{ text: 'play the blues', label: 'play_music' }]);
  onTestFinished(() => lesson.model.dispose());
  await lesson.model.save(other.path('intents.ood'));
  await expect(other.run()).rejects.toThrow('lacks 1 of its examples');
  await expect(other.run({ out: other.path('examples.csv'), force: true })).rejects.toThrow('one of the inputs');
});

it.each([
  ['exmples: a.csv', 'line 3: unknown key "exmples". Did you mean "examples"?'],
  ['intents:\n  a:\n    description: b\n    wsa: c', /line 6: unknown key "wsa".*Valid: description, was,/],
  ['intents:\n  a: { description: stop it, right now }', /line 4: unknown key "right now".*needs quotes/],
  ['intents:\n  set_alarm: { strict: 30 }', 'line 4: "intents.set_alarm.strict"'],
  ['out: a.ood\nout: b.ood', 'line 4: not valid YAML'],
  ['tests: *.csv', /not valid YAML.*quotes/],
  ['aim: best', 'line 3: An aim is accuracy'],
  ['tests:\n  - examples.csv\n  - gone.csv', 'line 5: no file matches "gone.csv"'],
  ["require: ['accuracy>=0.8']", 'line 3: "require" needs "tests"'],
  ['tests: examples.csv\nrequire:\n  - acuracy>=0.8', 'line 5: Unknown figure'],
  ['tests: examples.csv\nrequire: auroc>0.9', /line 4: .*no row of the file is out of scope/],
  ['intents:\n  send_fx: { removed: true }', /line 4: .*Did you mean "send_fax"/],
  ['intents:\n  wake_up:\n    was: [set_alram]', /line 5: .*Did you mean "set_alarm"/],
  ['intents:\n  play_musik: { description: Play a song }', 'Did you mean "play_music"'],
  ['intents:\n  book_table: { strict: 0.2 }', 'Give it examples, or a description'],
  ['intents:\n  a: { was: set_alarm }\n  b: { was: [a] }', 'line 5: "a" is also listed under "a"'],
  ['read: { textColumn: phrase }', 'examples.csv'],
])('refuses %j, with its place', async (keys, message) => {
  await expect((await project(withKeys(keys))).run()).rejects.toThrow(message);
});

it('queries a slip in an earlier name, with advice that works in a project', async () => {
  const { run, write } = await project({
    ...withKeys('intents:\n  wake_up: { was: set_alarm }'),
    'answers/b.csv': 'text,label\nset off the siren,set_alarms\n',
  });
  await expect(run()).rejects.toThrow(/b\.csv, line 2: "set_alarms" looks like a slip.*under "intents" in .*ood\.yaml/);
  await write(withKeys('intents:\n  wake_up: { was: set_alarm }\n  set_alarms:'));
  expect((await run()).model.labels).toContain('set_alarms');
});

it('has a JSON Schema that refuses unknown keys', () => {
  expect(JSON.parse(formatJsonSchema())).toMatchObject({
    additionalProperties: false,
    properties: { aim: { type: 'string' }, intents: { type: 'object' } },
  });
});
