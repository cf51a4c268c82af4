import { expect, test } from 'vitest';
import { hasWord, toWordFilter } from './word-filter.ts';

test('it has all its words, and under 1% of others', () => {
  const words = Array.from({ length: 20_000 }, (_, n) => (n * 7919).toString(36));
  const filter = toWordFilter(words);
  expect(words.every((word) => hasWord(filter, word))).toBe(true);
  expect(words.filter((word) => hasWord(filter, `${word}é`)).length).toBeLessThan(200);
});
