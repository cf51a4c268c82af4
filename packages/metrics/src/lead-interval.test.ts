import { Random } from '@ood/core';
import { expect, it } from 'vitest';
import { drawHalves, leadInterval } from './lead-interval.ts';
import { pairedInterval } from './paired-interval.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
/** From each row's difference in being right: 1, 0 or -1. */
const leadOn = (rows) => ({ whole: mean(rows), halves: drawHalves(rows).map(mean) });

it('a lead of 2 rows in 76 is not real, however many seeds agree on it', () => {
  const lead = leadOn(Array.from({ length: 76 }, (_, row) => Number(row < 2)));
  const { mean, low } = leadInterval([lead, lead, lead, lead, lead]);
  expect(mean).toBeCloseTo(2 / 76, 12);
  expect(low).toBeLessThan(0);
});

it('holds the true lead of a deterministic method in about 95% of test sets', () => {
  const random = new Random(1);
  const held = Array.from({ length: 600 }, () => {
    const lead = leadOn(
      Array.from({ length: 400 }, () => Number(random.uniform() < 0.2) - Number(random.uniform() < 0.15)),
    );
    const { low, high } = leadInterval([lead, lead]);
    return Number(low <= 0.05 && 0.05 <= high);
  });
  expect(mean(held)).toBeGreaterThan(0.92);
  expect(mean(held)).toBeLessThan(0.98);
});

it('is the interval over seeds where the rows make no difference', () => {
  const { low, high } = leadInterval([1, 2, 3].map((whole) => leadOn(new Array(50).fill(whole))));
  const overSeeds = pairedInterval([1, 2, 3], [0, 0, 0]);
  expect([low, high]).toEqual([expect.closeTo(overSeeds.low, 12), expect.closeTo(overSeeds.high, 12)]);
});

it('makes no claim from one seed, or where most halves lack the figure', () => {
  const lead = leadOn([1, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]);
  expect(leadInterval([lead])).toBeUndefined();
  expect(leadInterval([lead, { ...lead, halves: lead.halves.fill(null, 5) }])).toBeUndefined();
});
