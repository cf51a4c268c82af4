import { expect, test } from 'vitest';
import { read, refusal } from '../testing/files.ts';

const NLU = `version: "3.1"
nlu:
- intent: travel/book
  examples: |
    - a seat to [Oslo](city) on [Monday](day:mon)
    # later: trains
    - fly [home]{"entity": "city", "role": "to"}

    - take [ten][{"entity": "count"}, {"entity": "seat"}] [sic] (please): #1
- synonym: oslo
  examples: |
    - Christiania
- regex: seat
  examples: |
    - [a-f](\\d+)
- lookup: city
  examples: |
    - Bergen
- intent: 007
  metadata:
    source: chat
  examples:
  - text: |
      hello [Ana](name)
    metadata:
      mood: good
  - yes
---
nlu:
- intent: null
  examples: "- one\\n- two"
`;

test.each(['\n', '\r\n', '\r'])('reads intents only, without markup, with the line end %j', async (end) => {
  expect(await read('nlu.yml', NLU.replaceAll('\n', end))).toEqual({
    pairs: [
      ['a seat to Oslo on Monday', 'travel/book'],
      ['fly home', 'travel/book'],
      ['take ten [sic] (please): #1', 'travel/book'],
      ['hello Ana', '007'],
      ['yes', '007'],
      ['one', 'null'],
      ['two', 'null'],
    ],
    warnings: [],
  });
});

test('follows aliases', async () => {
  const { pairs } = await read('a.yaml', 'shared: &hi |\n  - hi\nnlu:\n- intent: greet\n  examples: *hi');
  expect(pairs).toEqual([['hi', 'greet']]);
});

test('is not slowed by unclosed markup', async () => {
  const text = '[a]([a]{[a][{[['.repeat(50_000);
  expect((await read('a.yml', `nlu:\n- intent: x\n  examples: |\n    - ${text}`)).pairs).toEqual([[text, 'x']]);
});

test.each([
  ['nlu:\n- intent: a\n\texamples: |', 'line 3: not valid YAML'],
  ['nlu:\n- intent: a\n  examples: |\n    - hi\n    hello', 'line 5: an example starts with "- "; found "hello".'],
  ['nlu:\n- intent: a\n  examples: >\n    - hi\n    - hello', 'line 3: ">" joins the examples'],
  ['nlu:\n- intent: a\n  examples:\n  - note: hi', 'line 4: expected a text'],
  ['nlu:\n- intent:\n  examples: |\n    - hi', 'line 4: no label for the text "hi".'],
  ['nlu:\n- intent: a\n  example: |\n    - hi', 'line 2: the intent "a" has no "examples".'],
  ['nlu:\n- intnet: a\n  examples: |\n    - hi', 'line 2: expected "- intent: NAME"'],
  ['nlu:\n- intent: a\n  examples: |\n    - hi\n  intent: b', 'line 5: "intent" occurs twice'],
  ['nlu:\n  intent: a', 'line 2: expected a list under "nlu"'],
  ['rules: []', 'a.yml: no examples. In YAML, they go under "nlu:"'],
])('refuses %j', async (content, message) => {
  expect(await refusal('a.yml', content)).toContain(message);
});

const nlu = (...names) =>
  `nlu:\n${names.map((name) => `- intent: ${name}\n  examples: |\n    - say ${name}\n`).join('')}`;

test.each(['', '  examples:\n', '  examples: |\n'])(
  'skips an intent with no examples (%j), and says so',
  async (rest) => {
    expect(await read('a.yml', `${nlu('a')}- intent: b\n${rest}`)).toEqual({
      pairs: [['say a', 'a']],
      warnings: ['a.yml: left out 1 intent with no examples: "b".'],
    });
  },
);

test('makes no intent of "a+b", and stops if a part would vanish with it', async () => {
  expect(await read('data', { '1.yml': nlu('a', 'a+b', 'c++'), '2.yml': nlu('b') })).toEqual({
    pairs: ['a', 'c++', 'b'].map((label) => [`say ${label}`, label]),
    warnings: [expect.stringContaining('1 example with several intents at once: "a+b"')],
  });
  expect(await refusal('a.md', '## intent:a\n- x\n## intent:a+b\n- y')).toContain(
    'line 4: "a+b" joins several intents, and "b" has no',
  );
  expect((await read('a.yml', nlu('a', 'a_and_b'))).pairs).toHaveLength(2);
  expect((await read('a.csv', 'text,label\nx,a+b')).pairs).toEqual([['x', 'a+b']]);
});
