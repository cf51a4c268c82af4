import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readExamples } from './read-examples.ts';
import { folderWith, read, refusal, sample } from './testing/files.ts';

const NLU = 'nlu:\n- intent: greet\n  examples: |\n    - hi\n';
// Rasa accepts a quoted text whose later lines are not indented, though YAML does not.
const RESPONSES = 'responses:\n  utter_help:\n  - text: "Try these:\n\n  - one\n- two"\n';

test('is not stopped by responses that are not valid YAML', async () => {
  expect(await read('data', { 'nlu.yml': RESPONSES + NLU, 'responses.yml': RESPONSES })).toEqual({
    pairs: [['hi', 'greet']],
    warnings: ['data: skipped 1 file: "responses.yml". To read one, name it too.'],
  });
});

test("gathers Rasa's Markdown, but no stories or README", async () => {
  const readme = '# Bot\n```\n## intent:demo\n- no\n```';
  const files = { 'nlu/a.md': '## intent:greet\n- hi', 'stories.md': '## happy\n* greet', 'README.md': readme };
  expect(await read('data', files)).toEqual({
    pairs: [['hi', 'greet']],
    warnings: [expect.stringContaining('"README.md", "stories.md"')],
  });
});

test('gathers exports in JSON, but no other JSON', async () => {
  const files = {
    'skill/en-US.json': await sample('alexa.json'),
    'tsconfig.json': '{ // no\n',
    'b.json': '{"x": ["y"]}',
  };
  const { pairs, warnings } = await read('bot', files);
  expect(pairs).toHaveLength(5);
  expect(warnings[0]).toContain('skipped 2 files: "b.json", "tsconfig.json"');
});

test('reads a file once, though it is named beside its folder', async () => {
  const folder = await folderWith({ 'a.yml': NLU });
  expect(await readExamples([join(folder, 'a.yml'), folder, join(folder, 'a.yml')])).toHaveLength(1);
});

test("names a stray file among an export's own", async () => {
  const files = { ...(await sample('dialogflow-es')), 'more.json': '{"greet": ["hi"]}' };
  expect((await read('bot', files, { language: 'en' })).warnings).toEqual([
    'bot: skipped 1 file: "more.json". To read one, name it too.',
  ]);
});

test.each([
  ['more.csv', 'text,label\nciao,bye'],
  ['more.jsonl', '{"text": "ciao", "intent": "bye"}'],
  ['more.md', '## intent:bye\n- ciao'],
  ['more.json', '{"rasa_nlu_data": {"common_examples": [{"text": "ciao", "intent": "bye"}]}}'],
])('stops at %s in a Rasa folder, until it is named too', async (name, content) => {
  const files = { 'nlu.yml': NLU, [name]: content };
  expect(await refusal('data', files)).toContain(`in "${name}". To read them, name each file after the folder.`);
  const folder = await folderWith(files);
  const onWarning = (warning) => expect.unreachable(warning);
  expect((await readExamples([folder, join(folder, name)], { onWarning })).map(({ label }) => label)).toEqual([
    'greet',
    'bye',
  ]);
});

test('is not stopped by tests, lookup tables or a log', async () => {
  const log = '{"time":"1","text":"a","label":"b","bestGuess":"b","oodScore":1}';
  const files = { 'nlu.yml': NLU, 'nlu_test.csv': 'text,label\na,b', 'cities.csv': 'Oslo,NO', 'log.jsonl': log };
  expect((await read('data', files)).pairs).toEqual([['hi', 'greet']]);
});
