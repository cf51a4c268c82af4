import fc from 'fast-check';
import { expect, it } from 'vitest';
import { signTest } from './sign-test.ts';

it('equals the binomial tails in whole numbers', () => {
  const count = fc.integer({ min: 0, max: 60 });
  const property = fc.property(count, count, (fixed, broken) => {
    let row = [1n];
    while (row.length <= fixed + broken) row = [...row, 0n].map((value, at) => value + (row[at - 1] ?? 0n));
    const extreme = row.filter((ways) => ways <= row[fixed]).reduce((a, b) => a + b);
    expect(signTest(fixed, broken) / (Number(extreme) / 2 ** (fixed + broken))).toBeCloseTo(1, 9);
  });
  fc.assert(property, { seed: 0 });
});

it('holds for counts whose chances underflow', () => {
  // Two standard deviations from an even split.
  expect(signTest(20_200, 19_800)).toBeCloseTo(0.046, 3);
});
