import { Random } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { expect, test } from 'vitest';
import { falseRejectInterval } from './false-reject-interval.ts';
import reference from './fixtures/reference.json' with { type: 'json' };
import { closeTo } from './testing/close-to.ts';

test.each(reference.intervals)('equals SciPy for $rows rows at $rate', ({ low, high, ...options }) => {
  expect(falseRejectInterval(options)).toEqual(closeTo({ low, high }));
});

test('covers the true share in 95% of simulated calibrations', () => {
  const [rows, rate, trials] = [45, 0.1, 4000];
  const { low, high } = falseRejectInterval({ rows, rate });
  const random = new Random(0);
  let covered = 0;
  for (let trial = 0; trial < trials; trial++) {
    // Scores are uniform, so the share above the highest accepted score is one minus that score.
    const scores = Array.from({ length: rows }, () => random.uniform());
    const accepted = scores.filter(
      (score) => (1 + scores.filter((other) => other >= score).length) / (1 + rows) > rate,
    );
    const share = 1 - Math.max(...accepted);
    if (low <= share && share <= high) covered++;
  }
  expect(Math.abs(covered / trials - 0.95)).toBeLessThan(0.01);
});

test('too few rows for the rate reject nothing, and a rate of 1 rejects all', () => {
  expect(falseRejectInterval({ rows: 8, rate: 0.1 })).toEqual({ low: 0, high: 0 });
  expect(falseRejectInterval({ rows: 0, rate: 0.9 })).toEqual({ low: 0, high: 0 });
  expect(falseRejectInterval({ rows: 8, rate: 1 })).toEqual({ low: 1, high: 1 });
});

test.each([{ rows: -1 }, { rows: 1.5 }, { rate: 10 }, { rate: Number.NaN }, { confidence: 1 }])('refuses %o', (bad) => {
  expect(() => falseRejectInterval({ rows: 10, rate: 0.1, ...bad })).toThrow(InputError);
});
