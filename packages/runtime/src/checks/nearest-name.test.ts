import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { expect, it } from 'vitest';
import { nearestName } from './nearest-name.ts';

it("finds the name that a library's edit distance finds", () => {
  const name = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 8 });
  fc.assert(
    fc.property(name, fc.array(name, { minLength: 1 }), (given, known) => {
      const fewest = Math.min(...known.map((other) => distance(given, other)));
      expect(distance(given, nearestName(given, known).name)).toBe(fewest);
    }),
    { seed: 1, numRuns: 500 },
  );
});
