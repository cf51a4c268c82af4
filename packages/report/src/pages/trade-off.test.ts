import { expect, test } from 'vitest';
import { EMPTY_ROW, predicted, SMALL_INPUT } from '../testing/sample-input.ts';
import { gatherFacts } from './evaluation-input.ts';
import { tradeOffAt } from './trade-off.ts';

const replay = (rate, changes) => tradeOffAt(gatherFacts({ ...SMALL_INPUT, ...changes }), rate);

test.each([
  { rate: 0, falseReject: 0, recallOpen: 0, accuracy: 0.4 },
  { rate: 0.05, falseReject: 0, recallOpen: 0.75, accuracy: 0.7 },
  { rate: 0.1, falseReject: 1 / 6, recallOpen: 0.75, accuracy: 0.6 },
  { rate: 1, falseReject: 1, recallOpen: 1, accuracy: 0.4 },
])('replays the rows at $rate', (expected) => {
  expect(replay(expected.rate)).toEqual(expected);
});

const familiar = predicted('hm', 'card', 'card', 0.9);

test.each([
  EMPTY_ROW,
  { ...familiar, label: null, reason: 'ambiguous' },
  { ...familiar, label: null, reason: 'excluded' },
  { ...familiar, label: null, reason: 'unfamiliar' },
  { ...familiar, label: null, reason: 'unfamiliar', familiarity: null },
])('a text that is $reason at familiarity $familiarity is rejected even at 0, and the rate stays current', (row) => {
  expect(replay(0, { rows: [row] })).toEqual({ rate: 0, falseReject: 1, recallOpen: undefined, accuracy: 0 });
  expect(gatherFacts({ ...SMALL_INPUT, rows: [row] }).rate).toBe(0.1);
});

test('what a boundary rejected is let in at a low rate', () => {
  const rows = [{ ...familiar, label: null, reason: 'unfamiliar' }];
  expect(replay(0.5, { rows, falseReject: null }).accuracy).toBe(1);
});
