import fc from 'fast-check';
import { expect, it } from 'vitest';
import { alikePairs } from './find-duplicates.ts';

it('finds the pairs that comparing all of them finds', () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(9), { maxLength: 10, size: 'max' }), { maxLength: 25, size: 'max' });
  const property = fc.property(sets, (lists) => {
    const isAlike = (a, b) =>
      a.length > 0 && 4 * a.filter((key) => b.includes(key)).length >= 3 * new Set([...a, ...b]).size;
    const expected = lists.flatMap((b, later) =>
      lists.slice(0, later).flatMap((a, earlier) => (isAlike(a, b) ? `${earlier},${later}` : [])),
    );
    expect(
      Array.from(
        alikePairs(
          lists.map((list) => new Set(list)),
          () => true,
        ),
        String,
      ).sort(),
    ).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 0 });
});
