import { expect, test } from 'vitest';
import { EMPTY_ROW, predicted, SMALL_INPUT } from '../testing/sample-input.ts';
import { tradeOffAt } from './trade-off.ts';

test.each([
  { rate: 0, turnedAway: 0, caught: 0, accuracy: 0.4 },
  { rate: 0.05, turnedAway: 0, caught: 0.75, accuracy: 0.7 },
  { rate: 0.1, turnedAway: 1 / 6, caught: 0.75, accuracy: 0.6 },
  { rate: 1, turnedAway: 1, caught: 1, accuracy: 0.4 },
])('replays the rows at $rate', (expected) => {
  expect(tradeOffAt(SMALL_INPUT.rows, expected.rate)).toEqual(expected);
});

test('empty and ambiguous texts are rejected even at 0', () => {
  const ambiguous = { ...predicted('hm', 'card', 'card', 0.9), label: null, reason: 'ambiguous' } as const;
  expect(tradeOffAt([EMPTY_ROW, ambiguous], 0)).toEqual({ rate: 0, turnedAway: 1, caught: undefined, accuracy: 0 });
});
