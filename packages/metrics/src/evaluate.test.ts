import { expect, it } from 'vitest';
import { evaluate } from './evaluate.ts';

const row = (truth, label, familiarity) => ({
  truth,
  label,
  reason: label === null ? 'unfamiliar' : 'accepted',
  oodScore: -familiarity,
  familiarity,
});
const ROWS = [row('a', 'a', 0.9), row('a', 'b', 0.6), row('b', 'b', 0.5), row('b', null, 0.05), row(null, null, 0.07)];

it('gives the figures that were worked out on paper, and the surest mistake first', () => {
  const { metrics, mistakes, inScope, outOfScope } = evaluate(ROWS, ['a', 'b'], false);
  expect([inScope, outOfScope]).toEqual([4, 1]);
  expect(metrics).toMatchObject({ accuracy: 0.6, falseReject: 0.25, recallOpen: 1, precisionOpen: 0.5, auroc: 0.75 });
  expect(mistakes).toEqual([ROWS[3], ROWS[1]]);
});

it('intents with no rows lower f1Known, and not f1Present', () => {
  const { metrics } = evaluate(ROWS, ['a', 'b', 'c', 'd'], false);
  expect(metrics.f1Present).toBeCloseTo((2 / 3 + 1 / 2) / 2, 12);
  expect(metrics.f1Known).toBeCloseTo((2 / 3 + 1 / 2) / 4, 12);
});

it('a label-free method is wrong only in what it accepts and rejects', () => {
  const rows = ROWS.map((each) => ({ ...each, label: null }));
  const { metrics, intents, mistakes } = evaluate(rows, ['a', 'b'], true);
  expect(metrics).toMatchObject({ accuracy: null, f1Known: null, f1Present: null, falseReject: 0.25 });
  expect([intents, mistakes]).toEqual([[], [rows[3]]]);
});

it('ranks a row that has a score and no familiarity', () => {
  const rows = ROWS.map((each) => ({ ...each, familiarity: null }));
  expect(evaluate(rows, ['a', 'b'], false).metrics.auroc).toBe(0.75);
});
