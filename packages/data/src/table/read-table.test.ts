import fc from 'fast-check';
import { writeToString } from 'fast-csv';
import { expect, test } from 'vitest';
import type { ReadOptions } from '../row.ts';
import { read, refusal } from '../testing/files.ts';

const PAIRS = [
  ['hi, you', 'greet'],
  ['see you', 'bye'],
];

test.each<[string, string, ReadOptions?]>([
  ['commas', 'text,label\n"hi, you",greet\nsee you,bye\n'],
  ['semicolons', 'text;label\nhi, you;greet\nsee you;bye'],
  ['tabs', 'text\tlabel\nhi, you\tgreet\nsee you\tbye'],
  ['pipes', 'text | label\nhi, you | greet\nsee you | bye'],
  ['other names, order and case', ',INTENT,Notes, Utterance \n0,greet,,"hi, you"\n1,bye,x,see you'],
  ['a byte-order mark and CRLF', '\ufeff"text","label"\r\n"hi, you", "greet" \r\nsee you,bye\r\n'],
  ['CR', 'text,label\r"hi, you",greet\rsee you,bye\r'],
  ['empty rows', `${'\n'.repeat(250)}text,label\n\n"hi, you",greet\n,\n  \nsee you,bye\n,,,\n`],
  ['a stated delimiter', 'sep=:\ntext:label\nhi, you:greet\nsee you:bye'],
  ['a delimiter after each row', 'text,label\n"hi, you",greet,\nsee you,bye,'],
  ['a repeated header', 'text,label\n"hi, you",greet\n\ufefftext,label\nsee you,bye'],
  ['a header of two lines', 'text,label,"Notes\n(optional)"\n"hi, you",greet,\nsee you,bye,'],
  ['named columns', 'Phrase;Tag\nhi, you;greet\nsee you;bye', { textColumn: 'phrase', labelColumn: 'TAG' }],
  ['numbered columns', 'a;b;c\ngreet;;hi, you\nbye;;see you', { textColumn: '3', labelColumn: '1' }],
  ['no header', 'hi, you;greet\nsee you;bye', { header: false }],
  ['no header, label first', 'greet,"hi, you"\nbye,see you', { header: false, labelColumn: '1' }],
  [
    'no header, more columns',
    'greet\t \thi, you\tE\nbye\t \tsee you\tE',
    { header: false, textColumn: '3', labelColumn: '1' },
  ],
])('reads %s', async (_name, content, options) => {
  expect(await read('a.csv', content, options)).toEqual({ pairs: PAIRS, warnings: [] });
});

test('skips a title, and says so', async () => {
  expect(await read('a.csv', 'Intents, "final" copy;\n\ntext;label\nhi, you;greet\nsee you;bye')).toEqual({
    pairs: PAIRS,
    warnings: ['a.csv, line 3: this is taken as the header, so what is above it is skipped.'],
  });
});

test('says which of two possible columns it takes', async () => {
  expect(await read('a.csv', 'category,intent,text\nchat,greet,hi')).toEqual({
    pairs: [['hi', 'greet']],
    warnings: ['a.csv, line 1: the labels are taken from "intent", not "category". --label-column changes that.'],
  });
});

test('warns when numbered columns make a header of data', async () => {
  const { warnings } = await read('a.csv', 'hi,greet\nhello,greet', { textColumn: '1', labelColumn: '2' });
  expect(warnings).toEqual([expect.stringContaining('use --no-header')]);
});

test('keeps numeric labels as written', async () => {
  expect((await read('a.csv', 'text,label\n12,0\nb,007')).pairs).toEqual([
    ['12', '0'],
    ['b', '007'],
  ]);
});

test('takes stray quotes in TSV as characters, and proper ones as quoting', async () => {
  const content =
    'text\tlabel\n"Blue" again\ta\n"never closed\tb\n5 inch"\tc\n"two\nlines, ""quoted"""\td\ne\t"f\ng\th"\ni\t"j';
  expect((await read('a.tsv', content)).pairs).toEqual([
    ['"Blue" again', 'a'],
    ['"never closed', 'b'],
    ['5 inch"', 'c'],
    ['two\nlines, "quoted"', 'd'],
    ['e', '"f'],
    ['g', 'h"'],
    ['i', '"j'],
  ]);
});

test('shows the header that it found and the remedy', async () => {
  expect(await refusal('intents.csv', 'Phrase,Notes\nhi,x')).toBe(
    'intents.csv, line 1: no label column. Expected the columns "text" and "label"; found "Phrase", "Notes". ' +
      'Name yours with --text-column and --label-column, or use --no-header if this line is already data.',
  );
});

test.each<[string, string, ReadOptions?]>([
  [
    'text,label\n"a\nb",x\n\nhi, you,greet',
    'line 5: 3 cells where the header names 2: "hi", "you", "greet". Put double',
  ],
  ['text,label,,\na,x,,\nhi, you,greet,', 'line 3: 4 cells where the header names 2'],
  ['text,label,notes\na,x,\nb,x,\nhi, you,greet,', 'line 4: 4 cells where the header names 3'],
  ['label,text\ngreet,hi, you', 'line 2: 3 cells'],
  ['hi, you,greet\nbye, you,bye', 'line 1: 3 cells where 2 are expected', { header: false }],
  ['hi\nbye', 'line 1: expected 2 cells', { header: false }],
  ['text,label\na,x\nb', 'line 3: no label for the text "b".'],
  ['text,label\na,x\n"b,y\nc,z', 'line 3: a quote opens a cell and does not close it.'],
  ['text,label\n"b,y\n"c, d",z', 'line 2: a quote opens a cell and does not close it.'],
  ['text,label\n"Blue" again,x', 'line 2: a quoted cell goes on after its closing quote.'],
  ['text,Text,label\na,b,c', 'line 1: two columns are called "text"'],
  ['Title\ntext,notes\na,b', 'line 2: no label column'],
  ['text,label\na,b', 'no label column. Expected the columns "text" and "3"', { labelColumn: '3' }],
  ['text,label\na,b', '--text-column counts from 1; got 0.', { textColumn: '0' }],
  ['text,label\na,b', 'name the same column', { textColumn: '1', labelColumn: 'text' }],
  ['a,b', 'with no header, --text-column takes a number', { header: false, textColumn: 'text' }],
])('refuses %j', async (content, message, options) => {
  expect(await refusal('a.csv', content, options)).toContain(message);
});

test('counts lines across the pieces of a long file', async () => {
  const content = `text,label\r\n${'"é\r\nü",x\r\n'.repeat(20_000)}last,\r\n`;
  expect(await refusal('a.csv', content)).toContain('line 40002: no label');
});

test('reads back whatever a CSV writer wrote', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', 'é', '😀', ' ', '"', ',', ';', '|', '\n'), maxLength: 12 })
    .map((text) => text.trim() || 'a');
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom(',', ';', '|', '\t'),
      fc.boolean(),
      async (pairs, delimiter, quoteColumns) => {
        // With some cells bare, lines that hold the delimiter are the same bytes as rows between stray quotes.
        const likeRows = pairs.some((row) => row.join('').includes('\n') && row.join('').includes(delimiter));
        const options = { delimiter, quoteColumns: quoteColumns || likeRows };
        const content = await writeToString([['text', 'label'], ...pairs], options);
        expect((await read('a.csv', content)).pairs).toEqual(pairs);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('fails on any jumble of quotes and delimiters only with an InputError', async () => {
  const jumble = fc.string({
    unit: fc.constantFrom('a', ' ', '\u00a0', '\ufeff', '"', '"', ',', '\t', '\n', '\r'),
    size: 'medium',
  });
  await fc.assert(
    fc.asyncProperty(jumble, fc.constantFrom('text,label\n', 'text\tlabel\n', ''), async (body, header) => {
      await read('a.csv', header + body, { header: header !== '' }).catch((error) =>
        expect(error.name).toBe('InputError'),
      );
    }),
    { seed: 2, numRuns: 200 },
  );
});

test.each([
  ['text,label\nhi you,greet\nLabel,Text\nbye,see you', '"Label", "Text"'],
  ['Q;A\nhi you;greet\nA;Q\nbye;see you', '"A", "Q"', { textColumn: 'q', labelColumn: '2' }],
  ['text,label\nhi you,greet\nid,intent,utterance\n1,bye,see you', '"id", "intent", "utterance"'],
])('reads the rows under a second header by it: %j', async (content, names, options) => {
  expect(await read('a.csv', content, options)).toEqual({
    pairs: [
      ['hi you', 'greet'],
      ['see you', 'bye'],
    ],
    warnings: [`a.csv, line 3: this is taken as a second header (${names}), and the rows below are read by it.`],
  });
});

test('takes a row for data when its label is one that is in use', async () => {
  expect((await read('a.csv', 'text,label\nwhat kind,category\nexample,category')).pairs).toHaveLength(2);
});

test.each([
  ['text,label\n"play jazz,music\nwake me,alarm\nplay the 12",music', 'lines 2 to 4'],
  ['label;text\nmusic;"play jazz\nalarm;wake me at 6"', 'lines 2 to 3'],
  ['text, label\nhi, a\n"yo, a\nsay 12", a', 'lines 3 to 4'],
  ['text, label\n"yo, say_hi\nwake me, set_alarm\nthe 12", play_music', 'lines 2 to 4'],
  ['text,label\n"a,7\nb,7\nc",8', 'lines 2 to 4'],
  ['text,label,note\n"a,Set alarm,\nb,Play music,x\n\nc",Stop,', 'lines 2 to 5'],
])('stops when stray quotes join rows, and reads each once they are gone: %j', async (content, lines) => {
  expect(await refusal('a.csv', content)).toContain(`makes one row of ${lines}`);
  expect((await read('a.csv', content.replaceAll('"', ''))).pairs).toHaveLength(content.split(/\n+/).length - 1);
});

test('reads a text whose lines look like rows, once its whole row is quoted', async () => {
  expect(await refusal('a.csv', 'text,label\n"red,green\nblue",paint')).toContain(
    'quotes around every cell of its row',
  );
  expect(await read('a.csv', 'text,label\n"red,green\nblue","paint"')).toEqual({
    pairs: [['red,green\nblue', 'paint']],
    warnings: [],
  });
});

test('only warns of a text whose lines have commas but no labels', async () => {
  expect(await read('a.csv', 'text,label\n"I paid 1,000\nby card",refund')).toEqual({
    pairs: [['I paid 1,000\nby card', 'refund']],
    warnings: [expect.stringContaining('lines 2 to 3')],
  });
});

test('does not warn of a letter in a quoted cell', async () => {
  expect(
    (await read('a.csv', 'text,label\n"Hello,\nmy card, the blue one, is lost.\nThanks, Ana",lost')).warnings,
  ).toEqual([]);
});
