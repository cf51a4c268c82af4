import { expect, test } from 'vitest';
import { read, refusal, sample, zipOf } from './testing/files.ts';
import { rowsOf, workbook } from './testing/workbook.ts';

const TABLE = 'text,label\nhi there,greet\n';
const SWAPPED = 'greet,hi there\ngreet,hello\nbye,see you\nbye,so long';
const ES = {
  'a.json': '{"name": "greet"}',
  'a_usersays_en.json': '[{"data": [{"text": "hi there"}], "isTemplate": false}]',
};
const lex = (locale, text) => ({
  [`B/BotLocales/${locale}/Intents/a/Intent.json`]: `{"name": "greet", "parentIntentSignature": null, "sampleUtterances": [{"utterance": "${text}"}]}`,
});
const TWO_LANGUAGES = { ...lex('en_US', 'hi there'), ...lex('es_US', 'hola') };
const CX = { 'intents/a/trainingPhrases/en.json': '{"trainingPhrases": [{"parts": [{"text": "hi there"}]}]}' };
const WHOLE_CX = { ...CX, 'intents/a/a.json': '{"displayName": "greet"}' };
const NLU = 'nlu:\n- intent: greet\n  examples: |\n    - hi there\n';
const COMBINED = '## intent:greet\n- hi there\n## intent:greet+bye\n- hi and bye';
const JOINED = 'text,label\n"hi there,greet\nyo,greet\nciao",bye';
const choices = (labels) => JSON.stringify([{ data: { text: 'hi there' }, choices: labels }]);
const corpus = (more) => `{"data": [{"intent": "bye", "utterances": ["ciao"]}, {"intent": "greet", ${more}}]}`;

// What is given, what the refusal says, and what differs once its advice is followed.
test.each([
  [
    { content: SWAPPED, header: false },
    'line 1: the columns look swapped: "greet" is read as a text, and "hi there" as its label. If so, give --text-column 2 --label-column 1',
    { textColumn: '2', labelColumn: '1' },
  ],
  [{ content: 'hi there,greet\nciao,bye' }, 'or use --no-header', { header: false }],
  [
    { content: 'Phrase,Topic\nhi there,greet' },
    'Name yours with --text-column and --label-column',
    { textColumn: 'Phrase', labelColumn: 'Topic' },
  ],
  [
    { content: '[{"topic": "greet", "phrases": ["hi there", "yo"]}]' },
    'Name yours with --text-column and --label-column',
    { textColumn: 'phrases', labelColumn: 'topic' },
  ],
  [
    { content: '| Phrase | Topic |\n|-|-|\n| hi there | greet |' },
    'found "Phrase", "Topic". Name yours',
    { textColumn: 'Phrase', labelColumn: 'Topic' },
  ],
  [{ content: workbook({ a: rowsOf([['hi there', 'greet']]) }) }, 'or use --no-header', { header: false }],
  [
    { content: corpus('"utterance": ["hi there"]') },
    'the intent "greet" has "utterance" where "utterances" is expected. Rename it.',
    { content: corpus('"utterances": ["hi there"]') },
  ],
  [
    { content: '{"data": [{"intent": "greet", "utterances": "hi there"}]}' },
    '"utterances" must be a list, in square brackets.',
    { content: corpus('"utterances": ["hi there"]') },
  ],
  [
    { content: TWO_LANGUAGES },
    'has the languages "en-us", "es-us". Choose one, as in --language en-us.',
    { language: 'en-us' },
  ],
  [
    { content: TWO_LANGUAGES, language: 'fr' },
    'nothing is in "fr"; found "en-us", "es-us". Choose one, as in --language en-us.',
    { language: 'en-us' },
  ],
  [
    { content: ES['a_usersays_en.json'] },
    'one part of an export, and means little alone. Give the whole folder or zip.',
    { content: ES },
  ],
  [
    { content: Object.values(TWO_LANGUAGES)[0] },
    'Give the whole folder or zip.',
    { content: zipOf(lex('en_US', 'hi there')) },
  ],
  [{ content: { 'a_usersays_en.json': ES['a_usersays_en.json'] } }, '"a.json" is missing beside it.', { content: ES }],
  [
    { name: 'seq.in', content: 'hi there\n' },
    'Give the whole folder or zip.',
    { content: { 'seq.in': 'hi there\n', label: 'greet' } },
  ],
  [
    { content: { 'seq.in': 'hi there\nciao', label: 'greet' } },
    '1 line, where seq.in has 2.',
    { content: { 'seq.in': 'hi there\nciao', label: 'greet\nbye' } },
  ],
  [
    { content: zipOf({ 'a.csv': TABLE, 'b.csv': TABLE }) },
    '"a.csv", "b.csv". Unpack it, and name the files',
    { content: TABLE },
  ],
  [
    { content: zipOf({ 'a.zip': zipOf(ES) }) },
    'a zip in a zip. Unpack the outer one.',
    { content: { 'a.zip': zipOf(ES) } },
  ],
  [
    { content: zipOf({ 'content.xml': '' }) },
    'Save the table as that, or as "CSV UTF-8".',
    { content: `\ufeff${TABLE}` },
  ],
  [{ content: Buffer.from([0x1f, 0x8b, 8, 0]) }, 'only zip is read. Unpack this one', { content: TABLE }],
  [
    { content: '<!DOCTYPE html>\n<html>' },
    'a web page, not the file that it shows. Download the raw file.',
    { content: TABLE },
  ],
  [
    { content: Buffer.from(`${TABLE}café,order`, 'latin1') },
    'this is not UTF-8 text. Save it as UTF-8',
    { content: `${TABLE}café,order` },
  ],
  [
    { content: '__label__greet __label__x hi there' },
    'line 1: a text has one intent, but this has "greet", "x". Keep one',
    { content: '__label__greet hi there' },
  ],
  [
    { content: '## intent:a\n- yo\n## intnet:greet\n- hi there' },
    'line 3: expected "## intent:NAME"',
    { content: '## intent:a\n- yo\n## intent:greet\n- hi there' },
  ],
  [
    { content: '# greet\n- yo\nhi there' },
    'line 3: an example starts with "- "',
    { content: '# greet\n- yo\n- hi there' },
  ],
  [
    { content: 'text|label\n-|-\nhi there|greet\na|b|c' },
    'line 4: more cells than the header has. Write a "|" in a text as "\\|".',
    { content: 'text|label\n-|-\nhi there|greet\na\\|b|c' },
  ],
  [
    { content: 'text,label,split\nhi there,greet,test', purpose: 'train' },
    'every row is marked as test',
    { content: TABLE },
  ],
  [{ content: 'text,label\nhi there,' }, 'add --blank-label out_of_scope', { blankLabel: 'greet' }],
  [
    { content: 'text,label\nhi there,greet,a note' },
    'or name every column in the header',
    { content: 'text,label,note\nhi there,greet,a note' },
  ],
  [
    { content: 'text,label\nhi there,greet\na, b,c' },
    'Put double quotes around a text',
    { content: `${TABLE}"a, b",c` },
  ],
  [
    { content: `${TABLE}"a" b,c` },
    'Put quotes around the whole cell and double those inside',
    { content: `${TABLE}"""a"" b",c` },
  ],
  [{ content: 'text,text,label\nx,hi there,greet' }, 'Give the number of one to --text-column', { textColumn: '2' }],
  [{ content: 'text,label,Phrase\n,greet,hi there\n,a,b' }, 'name that with --text-column', { textColumn: 'Phrase' }],
  [
    { content: '1,hi there,greet', header: false },
    'choose columns with --text-column and --label-column',
    { textColumn: '2', labelColumn: '3' },
  ],
  [
    { name: 'a.json', content: '[[1, "hi there", "greet"]]' },
    'Choose from longer ones with --text-column',
    { textColumn: '2', labelColumn: '3' },
  ],
  [
    { content: '{"greet": ["hi there"], "greet": ["yo"]}' },
    'Merge the two.',
    { content: '{"greet": ["hi there", "yo"]}' },
  ],
  [
    { content: '{"a": [["hi there", "greet"]], "b": [["c", "d"]]}' },
    'Put each in its own file',
    { content: '{"a": [["hi there", "greet"]]}' },
  ],
  [
    { name: 'a.yml', content: 'nlu:\n- intent: greet\n  example: |\n    - hi there' },
    'It has "example". Rename that.',
    { content: 'nlu:\n- intent: greet\n  examples: |\n    - hi there' },
  ],
  [
    { name: 'a.yml', content: 'nlu:\n- intent: greet\n  examples: >\n    - hi there' },
    'Write "examples: |"',
    { content: 'nlu:\n- intent: greet\n  examples: |\n    - hi there' },
  ],
  [
    { name: 'a.yml', content: 'data:\n- intent: greet\n  examples: [hi there]' },
    'they go under "nlu:"',
    { content: 'nlu:\n- intent: greet\n  examples: [hi there]' },
  ],
  [
    { content: '## happy\n* greet\n  - utter_greet', name: 'a.md' },
    'Give its NLU data',
    { content: '## intent:greet\n- hi there' },
  ],
  [
    { content: Buffer.from('d0cf11e0', 'hex') },
    'or as .xlsx with no password',
    {
      content: workbook({
        a: rowsOf([
          ['text', 'label'],
          ['hi there', 'greet'],
        ]),
      }),
    },
  ],
  [{ content: Buffer.from(TABLE, 'utf16le') }, 'Save it as UTF-8', { content: TABLE }],
  [{ content: TABLE, format: 'cvs' }, 'or give one of alexa, clu, csv,', { format: 'csv' }],
  [{ content: TABLE, format: 'dialogflow-es' }, 'is for a folder or a zip. Give that.', { content: zipOf(ES) }],
  [{ content: `\`\`\`csv\n${TABLE}\`\`\`` }, 'Delete the lines that start with ```.', { content: TABLE }],
  [
    { content: '{"greet": ["hi there",\n]}' },
    'Delete the comma before the closing bracket.',
    { content: '{"greet": ["hi there"\n]}' },
  ],
  [
    { content: '{"domains": [{"data": []},\n{"dat": []}]}' },
    'line 2: this domain has no list called "data".',
    { content: `{"domains": [${corpus('"utterances": ["hi there"]')}]}` },
  ],
  [
    { name: 'a.blob', content: '\n\x05agent' },
    'again, as "JSON package".',
    { name: 'a.zip', content: zipOf(WHOLE_CX) },
  ],
  [{ content: CX }, 'gives its "displayName". Export the agent again.', { content: WHOLE_CX }],
  [
    { content: { 'seq.in': 'hi there' } },
    'no file called "label"',
    { content: { 'seq.in': 'hi there', label: 'greet' } },
  ],
  [
    { content: { 'nlu.yml': NLU, 'more.csv': TABLE } },
    'To leave them out, move them.',
    { content: { 'nlu.yml': NLU } },
  ],
  [{ content: COMBINED }, 'Give it some', { content: `${COMBINED}\n## intent:bye\n- ciao` }],
  [{ content: COMBINED }, 'rename this without the "+"', { content: COMBINED.replace('+', '_') }],
  [{ content: JOINED }, 'delete it and the quote that closes it', { content: JOINED.replaceAll('"', '') }],
  [
    { content: `${JOINED}\nhi there,greet` },
    'put quotes around every cell of its row',
    { content: `${JOINED.replace('bye', '"bye"')}\nhi there,greet` },
  ],
  [{ content: `${TABLE}"a,b` }, 'does not close it. Put quotes around', { content: `${TABLE}"""a",b` }],
  [
    { content: 'hi there greet', header: false },
    'split by a comma, semicolon, tab or pipe',
    { content: 'hi there;greet' },
  ],
  [{ content: TABLE, textColumn: '0' }, '--text-column counts from 1', { textColumn: '1' }],
  [{ content: 'hi there,greet', header: false, textColumn: 'text' }, 'takes a number from 1', { textColumn: '1' }],
  [{ content: TABLE, format: 'cvs' }, 'Leave --format out', { format: undefined }],
  [
    { content: choices(['greet', 'bye']), textColumn: 'data.text', labelColumn: 'choices' },
    'Keep one of them.',
    { content: choices(['greet']) },
  ],
  [
    { name: 'a.jsonl', content: '{"text": "hi there",\n"label": "greet"}' },
    'Expected one whole record a line',
    { content: '{"text": "hi there", "label": "greet"}' },
  ],
  [
    { content: '{"text": ["hi there"], "label": []}' },
    'one for each text',
    { content: '{"text": ["hi there"], "label": ["greet"]}' },
  ],
  [{ name: 'a.json', content: '"hi there"' }, '[[text, label], …]', { content: '[["hi there", "greet"]]' }],
  ...[
    [`${NLU}  intent: bye`, 'Each item starts with "- ".', `${NLU}- intent: bye`],
    [NLU.replace('intent', 'intnet'), 'expected "- intent: NAME"', NLU],
    [NLU.replace('- intent', '  intent'), 'each item starting with "- intent:"', NLU],
    [NLU.replace('|\n    -', '\n    text:'), 'expected "examples: |", then one "- text" a line', NLU],
    [`${NLU.replace('|', '')}    - note: yo`, 'Is the "|" after "examples:" missing?', `${NLU}    - note: yo`],
    [`${NLU}    yo`, 'an example starts with "- "', `${NLU}    - yo`],
  ].map(([content, advice, mended]) => [{ name: 'a.yml', content }, advice, { content: mended }]),
])('following the advice works (%#)', async (given, advice, followed) => {
  const attempt = (run, { name = 'bot', content, ...options }) => run(name, content, options);
  expect(await attempt(refusal, given)).toContain(advice);
  expect((await attempt(read, { ...given, ...followed })).pairs).toContainEqual(['hi there', 'greet']);
});

test('a file that only looks swapped is read once its columns are named', async () => {
  expect((await read('a.csv', SWAPPED, { header: false, textColumn: '1' })).pairs[0]).toEqual(['greet', 'hi there']);
});

test('the patterns that LUIS JSON leaves out are read from .lu', async () => {
  const app = { ...JSON.parse(await sample('luis.json')), patterns: [{ pattern: 'one {drink}', intent: 'order' }] };
  expect((await read('a.json', JSON.stringify(app))).warnings[0]).toContain(
    'left out 1 pattern. To read patterns, export the app as .lu.',
  );
  expect((await read('a.lu', '# order\n- one {drink}\n@ list drink =\n- tea:')).pairs).toEqual([['one tea', 'order']]);
});

test.each([
  ['a.yml', TABLE, 'csv'],
  ['a.csv', `__label__x,y\n${TABLE}`, 'csv'],
  ['a.json', '{"greet": ["hi there"], "luis_schema_version": ["x"]}', 'json'],
  ['a.json', '{"intents": [{"tag": "greet", "patterns": ["hi there"], "examples": [{"text": "x"}]}]}', 'tutorial'],
  ['bot', { ...ES, 'nlu.yml': 'nlu: []' }, 'dialogflow-es'],
])('reads %s as the format that is named (%#)', async (name, content, format) => {
  const guessed = await read(name, content).catch(() => ({ pairs: [] }));
  expect(guessed.pairs).not.toContainEqual(['hi there', 'greet']);
  expect((await read(name, content, { format })).pairs).toContainEqual(['hi there', 'greet']);
});
