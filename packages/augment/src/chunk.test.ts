import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chunk, mask } from './index.ts';

const phrases = (text) => chunk(text).map(({ start, end }) => text.slice(start, end));

it.each([
  [
    'can you make a reservation at the restaurant for tomorrow?',
    'can you make|a reservation|at the restaurant|for tomorrow',
  ],
  ['I think someone is using my card without my permission.', 'I think|someone is using|my card|without my permission'],
  ["don't do it, please!!", "don't do it|please"],
  ['account balance', 'account|balance'],
  ['what does <mask> mean?', 'what does|<mask>|mean'],
  ['👨‍👩‍👧', '👨‍👩‍👧'],
])('cuts %j into phrases', (text, expected) => {
  expect(phrases(text).join('|')).toBe(expected);
});

it('has every letter in one span, and cuts no character in two', () => {
  const pieces = fc.oneof(
    fc.constantFrom(' ', ' the ', ' to go ', '.', '\n', '🙂', '"'),
    fc.string({ unit: 'grapheme' }),
  );
  const lettersOf = (text) => text.replace(/\P{L}/gu, '');
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const text = parts.join('');
      expect(lettersOf(phrases(text).join(''))).toBe(lettersOf(text));
      for (const { before, after, span } of mask(text, chunk(text))) {
        expect(before + text.slice(span.start, span.end) + after).toBe(text);
        expect(before.isWellFormed() && after.isWellFormed()).toBe(true);
      }
    }),
    { seed: 0, numRuns: 200 },
  );
});

it.each(['', 'hi', 'hello!', '?!'])('masks nothing in %j', (text) => {
  expect(mask(text, chunk(text))).toEqual([]);
});
