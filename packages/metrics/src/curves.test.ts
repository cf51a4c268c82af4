import { expect, test } from 'vitest';
import { precisionRecallCurve, rocCurve } from './curves.ts';
import reference from './fixtures/reference.json' with { type: 'json' };
import { closeTo } from './testing/close-to.ts';

test.each(reference.detection)('both curves equal those of scikit-learn: $name', (known) => {
  const thresholds = [Infinity, ...known.thresholds];
  const roc = thresholds.map((threshold, i) => ({
    threshold,
    falsePositiveRate: known.falsePositiveRate[i],
    truePositiveRate: known.truePositiveRate[i],
  }));
  expect(rocCurve(known)).toEqual(closeTo(roc));
  expect(precisionRecallCurve(known)).toEqual(
    closeTo(thresholds.map((threshold, i) => ({ threshold, precision: known.precision[i], recall: known.recall[i] }))),
  );
});

test('infinite scores rank at the ends', () => {
  expect(rocCurve({ scores: [-Infinity, Infinity, 0, -Infinity], isOod: [false, true, false, true] })).toEqual([
    { threshold: Infinity, falsePositiveRate: 0, truePositiveRate: 0 },
    { threshold: Infinity, falsePositiveRate: 0, truePositiveRate: 0.5 },
    { threshold: 0, falsePositiveRate: 0.5, truePositiveRate: 0.5 },
    { threshold: -Infinity, falsePositiveRate: 1, truePositiveRate: 1 },
  ]);
});

test("the caller's array keeps its order", () => {
  const scores = Float64Array.of(2, 3, 1);
  rocCurve({ scores, isOod: [false, true, false] });
  expect([...scores]).toEqual([2, 3, 1]);
});
