import { expect, test } from 'vitest';
import { read, refusal } from '../testing/files.ts';

const BOT = [
  ['greet', ['hi there', 'good day']],
  ['bye', ['see you']],
];
const PAIRS = BOT.flatMap(([label, texts]) => texts.map((text) => [text, label]));
const json = (value) => JSON.stringify(value, null, 1);
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const choice = (label) => ({ id: 1, result: [{ from_name: 'intent', type: 'choices', value: { choices: [label] } }] });
const task = ([text, label]) => ({ id: 1, annotations: [choice(label)], predictions: [choice('x')], data: { text } });
const botpress = ([name, en]) => ({ name, contexts: ['global'], slots: [], utterances: { en } });
const lexIntent = ([name, sampleUtterances]) => ({
  name,
  slots: [{ name: 'Size', sampleUtterances: ['a big one', 'a small one'] }],
  sampleUtterances,
  conclusionStatement: { messages: [{ content: 'All done now' }] },
});

test.each([
  ['Label Studio', json(PAIRS.map(task)), 'data.text', 'annotations.result.value.choices'],
  [
    'wrapped records',
    json({ count: 3, tasks: PAIRS.map(task) }),
    'tasks.data.text',
    'tasks.annotations.result.value.choices',
  ],
  [
    'Argilla',
    json(
      PAIRS.map(([text, value]) => ({
        id: 'a',
        fields: { text },
        suggestions: { label: { value: 'x' } },
        responses: { label: [{ user_id: 'u', value }] },
      })),
    ),
    'fields.text',
    'responses.label.value',
  ],
  [
    'Argilla, flattened',
    lines(
      PAIRS.map(([text, label]) => ({
        text,
        'label.suggestion': 'x',
        'label.responses.users': ['u'],
        'label.responses': [label],
      })),
    ),
    'text',
    'label.responses',
  ],
  ['Botpress', json(BOT.map(botpress)), 'utterances.en', 'name'],
  [
    'Lex V1',
    json({ metadata: { importType: 'LEX' }, resource: { name: 'Bot', intents: BOT.map(lexIntent) } }),
    'resource.intents.sampleUtterances',
    'resource.intents.name',
  ],
])('suggests the paths that read %s', async (_name, content, textColumn, labelColumn) => {
  expect((await refusal('a.json', content)).split('This reads it: ')[1]).toBe(
    `--text-column ${textColumn} --label-column ${labelColumn}`,
  );
  expect(await read('a.json', content, { textColumn, labelColumn })).toEqual({ pairs: PAIRS, warnings: [] });
});

test('reads a folder that has a file for each intent', async () => {
  const files = Object.fromEntries(BOT.map((intent, index) => [`${index}.json`, json(botpress(intent))]));
  expect(await refusal('a.json', files['0.json'])).toContain('--text-column utterances.en --label-column name');
  expect((await read('intents', files, { textColumn: 'utterances.en', labelColumn: 'name' })).pairs).toEqual(PAIRS);
});

test('stops where two people disagree, unless a number picks one', async () => {
  const content = json([task(PAIRS[0]), { ...task(PAIRS[2]), annotations: [choice('bye'), choice('greet')] }]);
  const options = { textColumn: 'data.text', labelColumn: 'annotations.result.value.choices' };
  expect(await refusal('a.json', content, options)).toMatch(
    /line \d\d: a text has one intent, but this has "bye", "greet"/,
  );
  const first = { ...options, labelColumn: 'annotations.0.result.value.choices' };
  expect((await read('a.json', content, first)).pairs).toEqual([PAIRS[0], PAIRS[2]]);
});

test('mends a misspelt path, and keeps test rows out', async () => {
  const content = lines(
    PAIRS.map(([text, label], index) => ({ data: { text }, label, split: index ? 'train' : 'test' })),
  );
  expect(await refusal('a.jsonl', content, { textColumn: 'data.txt' })).toContain('--text-column data.text');
  expect((await read('a.jsonl', content, { textColumn: 'data.text' })).pairs).toEqual(PAIRS.slice(1));
});
