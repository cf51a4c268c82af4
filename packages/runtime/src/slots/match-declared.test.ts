import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkDeclarations } from './check-declarations.ts';
import { openMatcher } from './match-declared.ts';
import { splitWords } from './split-words.ts';

const WEDNESDAY = new Date(2026, 2, 11, 10);
async function find(declared, text) {
  const found = (await openMatcher('a', declared))(text, splitWords(text), WEDNESDAY);
  return found.map(({ start, end, value, currency }) =>
    [text.slice(start, end), value, currency].filter((own) => own !== undefined),
  );
}

test.each([
  ['two hundred and forty-one', 241],
  ['a thousand', 1000],
  ['twelve thousand five hundred', 12500],
  ['1.5 million', 1.5e6],
  ['-3', -3],
  ['1 000', 1000],
  ['１２', 12],
  ['0', 0],
])('reads the number %s', async (words, value) => {
  expect(await find({ type: 'number' }, `take ${words} away`)).toEqual([[words, value]]);
});

test('keeps numbers apart, and finds none in a code, a time or a date', async () => {
  const found = await find({ type: 'number' }, 'one two, A-1029 at 5pm or 10:30 on 3/4, 2-3');
  expect(found.map(([, value]) => value)).toEqual([1, 2, 2, 3]);
});

test.each([
  ['$19.99', 19.99, 'USD'],
  ['1.500 €', 1500, 'EUR'],
  ['20EUR', 20, 'EUR'],
  ['C$5', 5, 'CAD'],
  ['twenty five pounds', 25, 'GBP'],
  ['5 dollars and 20 cents', 5.2, 'USD'],
  ['$2k', 2000, 'USD'],
])('reads the amount %s, and not the number before it', async (words, value, currency) => {
  expect(await find({ type: 'amount' }, `order 77231 ${words} back`)).toEqual([[words, value, currency]]);
});

test('reads an amount as Intl writes it', async () => {
  const cases = [
    fc.integer({ min: 0, max: 1e9 }),
    fc.constantFrom('en-US', 'de-DE', 'en-IN', 'fr-FR', 'it-IT'),
  ] as const;
  const property = fc.asyncProperty(...cases, async (cents, locale) => {
    const text = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' }).format(cents / 100);
    expect(await find({ type: 'amount' }, text)).toEqual([[text, cents / 100, 'EUR']]);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['tomorrow at 5pm', {}, '2026-03-12T17:00'],
  ['Monday', {}, '2026-03-16'],
  ['last Friday', {}, '2026-03-06'],
  ['2 March', {}, '2027-03-02'],
  ['Friday', { prefer: 'past' }, '2026-03-06'],
  ['20 March', { prefer: 'past' }, '2025-03-20'],
  ['03/04/2026', { language: 'en-GB' }, '2026-04-03'],
  ['morgen', { language: 'de' }, '2026-03-12'],
  ['明日', { language: 'ja' }, '2026-03-12'],
])('reads the date %s under %j', async (words, options, value) => {
  expect(await find({ type: 'date', ...options }, words)).toEqual([[words, value]]);
});

test('finds a listed value in any case and in the plural, and the longer of two', async () => {
  const values = { blender: ['mixer'], hand_blender: null, café: [] };
  expect((await find({ values }, 'MIXERS, a hand-blender, cafe, blenderize')).toSorted()).toEqual([
    ['MIXERS', 'blender'],
    ['cafe', 'café'],
    ['hand-blender', 'hand_blender'],
  ]);
});

test('matches a pattern and an address as whole words', async () => {
  const found = await find({ pattern: '^\\d{5}$' }, '😀 #12345 54321, 1234567 a12345 注文11111です');
  expect(found.map(([text]) => text)).toEqual(['12345', '54321', '11111']);
  expect(await find({ type: 'email' }, 'to a.b+c@example.co.uk.')).toEqual([
    ['a.b+c@example.co.uk', 'a.b+c@example.co.uk'],
  ]);
});

test('ends on a pattern that would backtrack for ever, and refuses one that RE2 lacks', async () => {
  expect(await find({ pattern: '(a+)+b' }, `${'a'.repeat(1999)}!`)).toEqual([]);
  await expect(find({ pattern: '(?<=a)b(?=c)' }, '')).rejects.toThrow('no lookaround');
  await expect(find({ pattern: '\\d*' }, '')).rejects.toThrow('empty text');
});

test.each([
  [{}, 'one of "values"'],
  [{ type: 'date', pattern: 'a' }, 'one of "values"'],
  [{ type: 'money' }, '"amount"'],
  [{ value: ['a'] }, 'Did you mean "values"'],
  [{ values: { a: 'b' } }, 'list of its synonyms'],
])('refuses the declaration %j', (declared, message) => {
  expect(() => checkDeclarations({ a: declared })).toThrow(message);
});
