import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesLabel, meansOutOfScope } from './out-of-scope.ts';

test('the default patterns match whole labels in any case', () => {
  const labels = ['OOS', 'none', 'out_of_scope', 'Out_of_scope/other', 'choose', 'out_of_scope_x', 'nonetheless'];
  expect(labels.filter((label) => meansOutOfScope(label))).toEqual(labels.slice(0, 4));
});

test('only the star is special', () => {
  expect(matchesLabel('c++', 'c++')).toBe(true);
  expect(matchesLabel('abc', 'a?c')).toBe(false);
});

test('agrees with a regular expression', () => {
  const from = (...units: string[]): fc.Arbitrary<string> =>
    fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
  fc.assert(
    fc.property(from('a', 'B'), from('A', 'b', '*'), (label, pattern) => {
      expect(matchesLabel(label, pattern)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`, 'i').test(label));
    }),
    { seed: 4, numRuns: 2000 },
  );
});
