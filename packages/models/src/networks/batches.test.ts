import { Random } from '@ood/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { balancedClasses } from './batches.ts';

const spread = (counts) => Math.max(...counts) - Math.min(...counts);

it('balanced batches have as many rows of each class, and of each row in a class, give or take one', () => {
  const count = fc.integer({ min: 1, max: 30 });
  fc.assert(
    fc.property(fc.array(count, { minLength: 2, maxLength: 6 }), count, count, (sizes, perClass, batchSize) => {
      const classes = sizes.map((size, label) =>
        Array.from({ length: size }, (_, row) => ({ label, length: row % 7 })),
      );
      const batches = balancedClasses(({ length }) => length, perClass)(classes.flat(), batchSize, new Random(0));
      expect(batches.flat()).toHaveLength(perClass * sizes.length);
      for (const batch of batches) {
        expect(spread(classes.map((rows) => batch.filter((row) => rows.includes(row)).length))).toBeLessThanOrEqual(1);
      }
      for (const rows of classes) {
        expect(spread(rows.map((row) => batches.flat().filter((other) => other === row).length))).toBeLessThanOrEqual(
          1,
        );
      }
    }),
    { seed: 0, numRuns: 50 },
  );
});
