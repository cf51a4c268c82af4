import { fromPieces, readMarkup, writeMarkup } from '@ood/runtime/markup';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswers } from './read-answers.ts';
import { readExamples } from './read-examples.ts';
import { readTexts } from './read-texts.ts';
import { collect, fileWith, pathWith } from './testing/files.ts';

const json = JSON.stringify;
const TEXT = '😀 to NYC now';
const SLOT = { name: 'to', start: 6, end: 9 };
const VALUED = { ...SLOT, value: 'New York' };
const pieces = (slot) => [{ text: ' 😀 to' }, { text: ' NYC ', ...slot }, { text: 'now' }];
const NYC = { value: 'New York', synonyms: ['NYC'] };
const nlu = (example) => `nlu:\n- intent: go\n  examples: |\n    - 😀 to ${example} now\n`;
const readOne = async (name, content) => (await readExamples(await pathWith(name, content), { onWarning() {} })).at(-1);

const BIG_APPLE = ['NYC', 'Big Apple'];

test.each([
  [
    'data',
    { 'a.yml': nlu('[NYC](to)'), 'b.yml': 'nlu:\n- synonym: New York\n  examples: |\n    - nyc\n    - big apple' },
  ],
  [
    'luis.json',
    json({
      luis_schema_version: '7',
      closedLists: [{ name: 'city', subLists: [{ canonicalForm: 'New York', list: BIG_APPLE }] }],
      utterances: [{ text: TEXT, intent: 'go', entities: [{ entity: 'city', role: 'to', startPos: 6, endPos: 8 }] }],
    }),
  ],
  [
    'clu.json',
    json({
      assets: {
        entities: [
          {
            category: 'to',
            list: { sublists: [{ listKey: 'New York', synonyms: [{ language: 'en', values: BIG_APPLE }] }] },
          },
        ],
        utterances: [{ text: TEXT, intent: 'go', entities: [{ category: 'to', offset: 6, length: 3 }] }],
      },
    }),
  ],
  [
    'cx',
    {
      'intents/go/go.json': json({ displayName: 'go', parameters: [{ id: 'to', entityType: '@city' }] }),
      'intents/go/trainingPhrases/en.json': json({ trainingPhrases: [{ parts: pieces({ parameterId: 'to' }) }] }),
      'entityTypes/city/entities/en.json': json({ entities: [{ value: 'New York', synonyms: BIG_APPLE }] }),
    },
  ],
])('keeps a value of %s with the synonyms that no example has', async (name, content) => {
  expect((await readOne(name, content)).slots).toEqual([
    { ...VALUED, synonyms: [expect.stringMatching(/^big apple$/i)] },
  ]);
});

test.each([
  ['a.csv', 'text,label\n😀 to [NYC](to) now,go', SLOT],
  ['a.json', json({ go: ['😀 to [NYC](to:New York) now'] }), VALUED],
  ['a.yml', nlu('[NYC]{"entity": "city", "role": "to", "value": "New York"}'), VALUED],
  ['data', { 'a.yml': nlu('[NYC](to)'), 'b.yml': 'nlu:\n- synonym: New York\n  examples: |\n    - nyc' }, VALUED],
  ['a.md', '## intent:go\n- 😀 to [NYC](to) now\n## synonym:New York\n- NYC', VALUED],
  [
    'rasa.json',
    json({
      rasa_nlu_data: {
        common_examples: [
          { text: TEXT, intent: 'go', entities: [{ start: 5, end: 8, entity: 'city', role: 'to', value: 'NYC' }] },
        ],
        entity_synonyms: [NYC],
      },
    }),
    VALUED,
  ],
  [
    'luis.json',
    json({
      luis_schema_version: '7',
      utterances: [
        {
          text: TEXT,
          intent: 'go',
          entities: [
            {
              entity: 'trip',
              startPos: 3,
              endPos: 8,
              children: [{ entity: 'city', role: 'to', startPos: 6, endPos: 8 }],
            },
          ],
        },
      ],
    }),
    SLOT,
  ],
  [
    'clu.json',
    json({
      assets: { utterances: [{ text: TEXT, intent: 'go', entities: [{ category: 'to', offset: 6, length: 3 }] }] },
    }),
    SLOT,
  ],
  ['a.lu', '# go\n- 😀 {@trip=to {@city:to=NYC}} now', SLOT],
  ['a.lu', '# go\n- 😀 to {city:to} [now]\n- 😀 to {city:to} [now]\n@ list city =\n- New York:\n  - NYC', VALUED],
  [
    'watson.json',
    json({
      intents: [{ intent: 'go', examples: [{ text: TEXT, mentions: [{ entity: 'to', location: [6, 9] }] }] }],
      entities: [{ entity: 'to', values: [NYC] }],
    }),
    VALUED,
  ],
  [
    'snips.json',
    json({
      intents: { go: { utterances: [{ data: pieces({ entity: 'city', slot_name: 'to' }) }] } },
      entities: { city: { data: [NYC] } },
    }),
    VALUED,
  ],
  [
    'es',
    {
      'intents/go.json': json({ name: 'go' }),
      'intents/go_usersays_en.json': json([{ data: pieces({ meta: '@city', alias: 'to' }) }]),
      'entities/city_entries_en.json': json([NYC]),
    },
    VALUED,
  ],
  [
    'cx',
    {
      'intents/go/go.json': json({ displayName: 'go' }),
      'intents/go/trainingPhrases/en.json': json({ trainingPhrases: [{ parts: pieces({ parameterId: 'to' }) }] }),
    },
    SLOT,
  ],
  [
    'alexa.json',
    json({
      languageModel: {
        intents: [{ name: 'go', slots: [{ name: 'to', type: 'City' }], samples: ['{to}', '😀 to {to} now'] }],
        types: [{ name: 'City', values: [{ name: NYC }] }],
      },
    }),
    VALUED,
  ],
  [
    'nlpjs.json',
    json({
      data: [{ intent: 'go', utterances: ['😀 to @to_1 now'] }],
      entities: { to: { options: { 'New York': ['NYC'] } } },
    }),
    VALUED,
  ],
  ['seq', { 'seq.in': TEXT, 'seq.out': 'O O B-to O', label: 'go' }, SLOT],
])('keeps the slots of %s (%#)', async (name, content, slot) => {
  expect(await readOne(name, content)).toStrictEqual({ text: TEXT, label: 'go', slots: [slot] });
});

test('joins the words of one tagged slot, and parts two', async () => {
  const { slots } = await readOne('seq', {
    'seq.in': 'New  York Oslo',
    'seq.out': 'B-city I-city B-city',
    label: 'go',
  });
  expect(slots).toEqual([
    { name: 'city', start: 0, end: 9 },
    { name: 'city', start: 10, end: 14 },
  ]);
});

test.each(['see [this](https://a.example)', 'see [docs](a.md)', 'call list[0](x)', 'it [sic] (so)', '[a]{b}'])(
  'takes %j for plain text',
  async (text) => expect(await readOne('a.json', json({ go: [text] }))).toStrictEqual({ text, label: 'go' }),
);

test('reads no markup in a log or a sheet', async () => {
  const text = 'refund [$20](amount)';
  const file = await fileWith('a.csv', `text,label,suggested\n${text},go,go`);
  expect(await collect(readTexts(file))).toEqual([text]);
  expect(await readAnswers(file)).toMatchObject([{ text }]);
  // The empty list keeps `train` from reading the text as markup.
  expect(await readExamples(file)).toStrictEqual([{ text, label: 'go', slots: [] }]);
});

test('reads back the markup that it writes', () => {
  const words = fc.string({ unit: fc.constantFrom(...'a é😀$:(){}"') });
  const plain = fc.record({ text: fc.oneof(words, fc.constantFrom('[a](b)', ' [a]{"entity":"b"} ', ' [a] ')) });
  const slot = fc.record({ text: words, name: fc.constantFrom('to', 'sys.date', 'a:b', 'a b'), value: words });
  fc.assert(
    fc.property(fc.array(fc.oneof(plain, slot)), (parts) => {
      const marked = fromPieces(parts);
      expect(readMarkup(writeMarkup(marked))).toEqual(marked);
    }),
    { seed: 8, numRuns: 500 },
  );
});
