import { expect, test } from 'vitest';
import type { ReadOptions } from '../row.ts';
import { read, refusal } from '../testing/files.ts';

const PAIRS = [
  ['hi', 'greet'],
  ['see you', '0'],
];

test.each<[string, string, ReadOptions?]>([
  ['objects', '\ufeff[{"Intent": "greet", "query": " hi "}, {"Query": "see you", "intent": 0}]'],
  ['named keys', '[{"q": "hi", "a": "greet"}, {"q": "see you", "a": 0}]', { textColumn: 'Q', labelColumn: 'a' }],
  ['pairs', '[["hi", "greet"], ["see you", 0]]'],
  ['lists under a header', '[["id", "label", "text"], [1, "greet", "hi"], [2, 0, "see you"]]'],
  ['numbered places', '[["greet", 1, "hi"], [0, 2, "see you"]]', { textColumn: '3', labelColumn: '1' }],
  ['examples by intent', '[{"intent": "greet", "examples": ["hi"]}, {"intent": 0, "examples": ["see you"]}]'],
  ['columns', '{"text": ["hi", "see you"], "label": ["greet", 0]}'],
  ['wrapped records', '{"version": 2, "rows": [{"text": "hi", "label": "greet"}, {"text": "see you", "label": 0}]}'],
  ['JSON Lines', '{"text": "hi", "label": "greet"}\n{"text": "see you", "label": 0}\n'],
])('reads %s', async (_name, content, options) => {
  expect(await read('a.json', content, options)).toEqual({ pairs: PAIRS, warnings: [] });
});

test('reads texts by label, whatever the labels are called', async () => {
  expect((await read('a.json', '{"__proto__": ["a", "b"], "query": ["c"], "class": ["d"]}')).pairs).toEqual([
    ['a', '__proto__'],
    ['b', '__proto__'],
    ['c', 'query'],
    ['d', 'class'],
  ]);
});

test('takes the utterances or the tests of an nlp.js corpus', async () => {
  const greet = { intent: 'greet', utterances: ['hi'], answers: ['Hello!'] };
  const corpus = JSON.stringify({
    name: 'Small',
    data: [
      { ...greet, tests: ['hey'] },
      { intent: 'bye', utterances: ['ciao'] },
      { intent: 'None', tests: ['tax'] },
    ],
  });
  expect((await read('a.json', corpus)).pairs).toEqual([
    ['hi', 'greet'],
    ['ciao', 'bye'],
  ]);
  expect((await read('a.json', corpus, { purpose: 'test' })).pairs).toEqual([
    ['hey', 'greet'],
    ['tax', 'None'],
  ]);
  expect((await read('a.json', JSON.stringify({ data: [greet] }), { purpose: 'test' })).pairs).toEqual([
    ['hi', 'greet'],
  ]);
});

test('names the line of a skipped text', async () => {
  expect((await read('a.json', '{\n"greet": [\n"hi",\nnull]}')).warnings).toEqual([
    'a.json, line 4: skipped a row with no text.',
  ]);
});

test.each([
  ['[\n["a", "b"],\n]', 'line 3: not valid JSON (value expected) near'],
  [
    '[\n{"phrase": "a", "label": "b"}]',
    'line 2: no text key. Expected the keys "text" and "label"; found "phrase", "label".',
  ],
  ['[{"text": "a", "label": "b"},\n{"text": "c", "category": "d"}]', 'line 2: no label for the text "c".'],
  ['[{"text": "a", "label": "b"},\n{"label": "d"}]', 'line 2: no "text" key'],
  ['[\n{"text": "a", "label": ["b", "c"]}]', 'line 2: expected one label; found a list.'],
  ['[\n["a", "b", "c"]]', 'line 2: a list of 3 where 2 are expected'],
  ['["a"]', 'line 1: no label for the text "a".'],
  ['{"greet": ["a"],\n"greet": ["b"]}', 'line 2: "greet" occurs twice.'],
  ['{"greet": ["a"],\n"bye": "b"}', 'line 2: this is not a list of texts.'],
  ['{"text": ["a", "b"],\n"label": ["c"]}', 'line 2: expected a list of 2 labels'],
  ['{"train": [["a", "b"]], "test": [["c", "d"]]}', 'several lists of records ("train", "test")'],
  ['{"data": [{"utterances": [\n"a"]}]}', 'line 2: no label for the text "a".'],
  ['3', 'line 1: a single value.'],
])('refuses %j', async (content, message) => {
  expect(await refusal('a.json', content)).toContain(message);
});

test('refuses nesting that is deeper than the stack', async () => {
  expect(await refusal('a.json', '['.repeat(100_000))).toBe('a.json: not valid JSON.');
});

test.each(['a.json', 'a.jsonl'])('keeps numbers as they are written in %s', async (name) => {
  const labels = ['9007199254740993', '9007199254740992', '1.10', '1.1', '1e2', '100', '-0'];
  const records = labels.map((label, index) => `{"text": "it is: 1.50, no. ${index}", "label": ${label}}`);
  const { pairs } = await read(name, name === 'a.json' ? `[${records}]` : records.join('\n'));
  expect(pairs).toEqual(labels.map((label, index) => [`it is: 1.50, no. ${index}`, label]));
});

test.each([
  ['{"data": [{"intent": "a", "utterances": ["x"],\n"utterances": ["y"]}]}', 'line 2: "utterances" occurs twice'],
  ['{"text": "x", "label": "a"}\n{"text": "y", "text": "z", "label": "a"}', 'line 2: "text" occurs twice'],
  [
    '{"data": [{"intent": "a", "utterances": ["x"],\n"test": ["y"]}]}',
    'line 2: the intent "a" has "test", which is not read',
  ],
  ['{"greet": ["hi"], "bye": []}', 'left out 1 intent with no examples: "bye".'],
  ['{"entities": [{"name": "x"}], "rows": [{"text": "x", "label": "a"}]}', 'read the list "rows", and not "entities".'],
])('says what it does not read of %j', async (content, warning) => {
  expect((await read('a.json', content)).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([
  ['{"greet": [{"data": [{"text": "hi "}, {"text": "Ana", "entity": "name"}]}]}', ['hi Ana', 'greet']],
  ['{"fallbackIntent": ["who won"]}', ['who won', 'fallbackIntent']],
  ['{"intents": [{"intent": "greet", "text": ["hi there"], "responses": ["Hello"]}]}', ['hi there', 'greet']],
])('reads %j', async (content, pair) => {
  expect(await read('a.json', content)).toEqual({ pairs: [pair], warnings: [] });
});
