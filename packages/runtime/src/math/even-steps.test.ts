import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evenSteps, scatter } from './even-steps.ts';

it('takes each item as often as its weight asks, to within one', () => {
  const weightLists = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 });
  const property = fc.property(weightLists, fc.integer({ min: 0, max: 200 }), (weights, count) => {
    const steps = evenSteps(weights, count, 0.37);
    const total = weights.reduce((a, b) => a + b);
    expect(steps).toHaveLength(count);
    for (const [index, weight] of weights.entries())
      expect(Math.abs(steps.filter((step) => step === index).length - (count * weight) / total)).toBeLessThan(1);
  });
  fc.assert(property, { seed: 0 });
});

it('scatters a list so that its start reaches every part', () => {
  const items = [...Array(100).keys()];
  expect(scatter(items).toSorted((a, b) => a - b)).toEqual(items);
  expect(
    new Set(
      scatter(items)
        .slice(0, 8)
        .map((item) => Math.floor(item / 20)),
    ).size,
  ).toBe(5);
});
