import { expect, it } from 'vitest';
import { handOffSavings } from './hand-off-savings.ts';

it('hands over the most doubtful first, and no text that is not doubtful', () => {
  // The five most doubtful are wrong, and so are nine that are not doubtful.
  const rows = Array.from({ length: 100 }, (_, n) => ({ isRight: n >= 5 && n < 91, clearance: n < 12 ? n : null }));
  const savings = handOffSavings(rows.toReversed());
  expect(savings.map(({ share }) => share)).toEqual([0, 0.05, 0.1, 0.12]);
  expect(savings[0]).toMatchObject({ accuracy: 0.86, mistakesHandedOver: 0 });
  const { kept, accuracy, lowerBound, mistakesHandedOver } = savings[2];
  expect([kept, accuracy, mistakesHandedOver]).toEqual([90, 0.9, 5 / 14]);
  // Wilson's bound is the share from which the observed one lies 1.645 deviations off.
  expect((0.9 - lowerBound) / Math.sqrt((lowerBound * (1 - lowerBound)) / 90)).toBeCloseTo(1.645, 9);
});
