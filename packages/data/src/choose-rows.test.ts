import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readExamples } from './read-examples.ts';
import { folderWith, read, sample } from './testing/files.ts';

const corpus = (locale, text) => JSON.stringify({ locale, data: [{ intent: 'greet', utterances: [text] }] });
const CORPORA = {
  'a.json': corpus('en-US', 'howdy'),
  'b.json': corpus('en-GB', 'hiya'),
  'c.json': corpus('es', 'hola'),
};

test.each([
  ['en_gb', ['hiya'], []],
  ['es-MX', ['hola'], []],
  ['EN', ['howdy', 'hiya'], ['bot: read "en-gb", "en-us" together. --language can name just one.']],
])('takes the language %s', async (language, texts, warnings) => {
  expect(await read('bot', CORPORA, { language })).toEqual({ pairs: texts.map((text) => [text, 'greet']), warnings });
});

test('names the intents that a language lacks', async () => {
  expect(await read('bot', await sample('dialogflow-es'), { language: 'es' })).toEqual({
    pairs: [['un café con leche', 'order_drink']],
    warnings: ['bot: left out 1 intent with no examples: "opening_hours".'],
  });
});

test('reads all the files that are named, unless a language is', async () => {
  const folder = await folderWith(CORPORA);
  const [files, onWarning] = [['a.json', 'c.json'].map((name) => join(folder, name)), vi.fn()];
  expect(await readExamples(files)).toHaveLength(2);
  expect(await readExamples(files, { language: 'es', onWarning })).toEqual([{ text: 'hola', label: 'greet' }]);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('a.json: nothing is in "es"')]]);
});

test("uses a table's column of languages only when asked, and says when there is none", async () => {
  const table = 'text,label,Lang\nhi,greet,en\nhola,greet,es';
  expect((await read('a.csv', table)).pairs).toHaveLength(2);
  expect((await read('a.csv', table, { language: 'es' })).pairs).toEqual([['hola', 'greet']]);
  expect((await read('a.csv', 'text,label\nhi,greet', { language: 'es' })).warnings[0]).toContain('names no languages');
});

test.each([
  ['a.csv', 'text,label,Split\nhi,greet,train\nhey,greet,TEST'],
  [
    'a.json',
    '[{"text": "hi", "intent": "greet", "dataset": "Train"}, {"text": "hey", "intent": "greet", "dataset": "Test"}]',
  ],
  ['a.json', '{"data": [{"intent": "greet", "utterances": ["hi"], "tests": ["hey"]}]}'],
  ['bot', { 'train/seq.in': 'hi', 'train/label': 'greet', 'test/seq.in': 'hey', 'test/label': 'greet' }],
])('keeps the test rows of %s out of training, and says so (%#)', async (name, content) => {
  expect(await read(name, content)).toEqual({
    pairs: [['hi', 'greet']],
    warnings: [`${name}: left out 1 row marked as test. "ood eval" reads just those.`],
  });
  expect((await read(name, content, { purpose: 'test' })).pairs).toEqual([['hey', 'greet']]);
});

test('keeps a fallback out of scope when other labels mean that', async () => {
  const { pairs } = await read('a.json', await sample('watson.json'), { unknownLabels: ['chat/*'] });
  expect(pairs).toContainEqual(['who won the cup', 'out_of_scope']);
});
