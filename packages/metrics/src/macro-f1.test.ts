import fc from 'fast-check';
import { expect, test } from 'vitest';
import reference from './fixtures/reference.json' with { type: 'json' };
import { bestMacroF1Threshold, macroF1At } from './macro-f1.ts';
import { anyScored, SEEDED } from './testing/any-scored.ts';

test.each(reference.detection)('equals scikit-learn: $name', (known) => {
  expect(macroF1At(known, known.median)).toBeCloseTo(known.macroF1AtMedian, 9);
  expect(macroF1At(known, bestMacroF1Threshold(known))).toBeCloseTo(known.bestMacroF1, 9);
});

test('no threshold beats the best one', () => {
  const property = fc.property(anyScored, (scored) => {
    const best = Math.max(...[Infinity, ...scored.scores].map((threshold) => macroF1At(scored, threshold)));
    expect(macroF1At(scored, bestMacroF1Threshold(scored))).toBe(best);
  });
  fc.assert(property, SEEDED);
});

test('a score equal to the threshold is rejected', () => {
  expect(macroF1At({ scores: [1, 2], isOod: [false, true] }, 2)).toBe(1);
});

test('the highest of equally good thresholds is chosen', () => {
  expect(bestMacroF1Threshold({ scores: [1, 2, 3, 4], isOod: [false, true, false, true] })).toBe(4);
});

test('rejecting nothing is chosen where it is best', () => {
  expect(bestMacroF1Threshold({ scores: [1, 1, 1], isOod: [true, false, false] })).toBe(Infinity);
});

test('a threshold of NaN is refused', () => {
  expect(() => macroF1At({ scores: [1, 2], isOod: [false, true] }, Number.NaN)).toThrow('must be a number');
});
