import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPlacedExamples } from './read-examples.ts';
import { readTexts } from './read-texts.ts';
import { collect, isFolder, read, SAMPLES, sample, zipOf } from './testing/files.ts';
import { WRITERS } from './testing/write-formats.ts';

/** What every sample holds. Some have a text that is out of scope too. */
const CAFE = [
  ['a latte please', 'order_drink'],
  ['bring me a green tea', 'order_drink'],
  ['when does the café open', 'opening_hours'],
  ['are you open on Sunday?', 'opening_hours'],
];
const EXTRAS = {
  'alexa.json': { unknown: 'out_of_scope', told: 'left out 1 intent with no examples: "AMAZON.StopIntent".' },
  'clu.json': { unknown: 'None', told: 'left out 1 row marked as test.' },
  'dialogflow-cx': { unknown: 'out_of_scope' },
  'dialogflow-es': { unknown: 'out_of_scope', told: 'read the default language, "en", and not "es".' },
  'luis.json': { unknown: 'None' },
  'luis.lu': { unknown: 'None' },
  'nlpjs.json': { unknown: 'None' },
  'rasa.json': { unknown: 'out_of_scope', told: 'left out 1 example with no "intent"' },
  'rasa.md': { unknown: 'nlu_fallback' },
  'rasa.yml': { unknown: 'nlu_fallback' },
  'tutorial.json': { told: 'left out 1 intent with no examples: "noanswer".' },
  'watson.json': { unknown: 'out_of_scope' },
};

const SAVED_AS = {
  'as it is': (text) => text,
  'with CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CR, blank lines and spaces': (text) => `\r${text.replaceAll('\n', ' \r')}\r\r`,
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(change));

describe.each(readdirSync(SAMPLES))('the sample %s', (name) => {
  const { unknown, told } = EXTRAS[name] ?? {};
  const expected = [...CAFE, ...(unknown ? [['who won the cup', unknown]] : [])].sort();
  async function expectCafe(savedName, content) {
    const { pairs, warnings } = await read(savedName, content);
    expect(pairs.sort()).toEqual(expected);
    expect(warnings).toEqual(told ? [expect.stringContaining(told)] : []);
  }

  test.each(Object.keys(SAVED_AS).slice(0, name.endsWith('.xlsx') ? 1 : undefined))('is read %s', async (way) => {
    const [content, save] = [await sample(name), SAVED_AS[way]];
    await expectCafe(name, isFolder(content) ? mapFiles(content, ([path, text]) => [path, save(text)]) : save(content));
  });

  test('is known by its content, alone or in a zip', async () => {
    const content = await sample(name);
    const files = isFolder(content) ? content : { [name]: content };
    await expectCafe('download', content);
    await expectCafe('download', zipOf(files));
    await expectCafe(
      'a.zip',
      zipOf({ ...mapFiles(files, ([path, file]) => [`bot/${path}`, file]), '__MACOSX/._bot': 'x' }),
    );
  });

  test('gives its texts to classify', async () => {
    const texts = await collect(readTexts(join(SAMPLES, name), { onWarning() {} }));
    expect(texts).toEqual(expect.arrayContaining(CAFE.map(([text]) => text)));
  });

  test('says where an example stands', async () => {
    const examples = await readPlacedExamples(join(SAMPLES, name), { onWarning() {} });
    const { file, line } = examples.find(({ text }) => text.includes('Sunday'));
    if (name.endsWith('.xlsx')) return expect(line).toBe(5);
    // In JSON an example starts at its opening brace.
    const from = (await readFile(file, 'utf8')).split('\n').slice(line - 1);
    expect(from.slice(0, from[0].trim() === '{' ? 4 : 1).join()).toContain('Sunday');
  });
});

test.each(Object.keys(WRITERS))('reads back whatever was written as %s', async (name) => {
  // Brackets, braces and @ are markup in some formats, so the formats' own tests have those.
  const word = fc.string({ unit: fc.constantFrom(...'aZ7é天😀"\',;:|#-=<>&%/?'), minLength: 1, maxLength: 5 });
  const text = fc.array(word, { maxLength: 3 }).map((words) => ['so', ...words].join(' '));
  const label = fc.string({ unit: fc.constantFrom(...'aZ7é天._/-'), maxLength: 5 }).map((rest) => `i${rest}`);
  const intent = fc.tuple(label, fc.array(text, { minLength: 1, maxLength: 4 }));
  const bots = fc.uniqueArray(intent, { selector: ([key]) => key, minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(bots, fc.boolean(), async (bot, zipped) => {
      const content = WRITERS[name](bot);
      const { pairs } = await (zipped
        ? read('a.zip', zipOf(isFolder(content) ? content : { [name]: content }))
        : read(name, content));
      expect(pairs).toEqual(bot.flatMap(([key, texts]) => texts.map((one) => [one, key])));
    }),
    { seed: 4, numRuns: 25 },
  );
});

test.each(readdirSync(SAMPLES).filter((name) => name.endsWith('.json')))(
  'fails only with an InputError when any value of %s is of another kind',
  async (name) => {
    const original = await sample(name);
    await fc.assert(
      fc.asyncProperty(fc.nat(60), fc.constantFrom(null, 7, 'x', [], {}, [null], [[1]]), async (target, odd) => {
        let index = 0;
        const changed = JSON.stringify(JSON.parse(original), (_key, value) => (index++ === target ? odd : value));
        await read(name, changed).catch((error) => expect(error.name, error.stack).toBe('InputError'));
      }),
      { seed: 5, numRuns: 40 },
    );
  },
);
