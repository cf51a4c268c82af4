import { expect, it } from 'vitest';
import { judgeRounds } from './judge-rounds.ts';

const round = (answers, before, after) => ({
  answers,
  accuracy: { before, after, change: { low: after - before - 0.1, high: after - before + 0.1 }, answers: answers / 3 },
});

it.each([
  [[round(150, 0.6, 0.8)], 'better', 'unknown'],
  [[round(25, 0.6, 0.6), round(75, 0.6, 0.6)], 'unclear', 'unknown'],
  [[round(100, 0.6, 0.65), round(125, 0.6, 0.8), round(150, 0.6, 0.8)], 'better', 'gaining'],
  [[round(100, 0.5, 0.7), round(150, 0.6, 0.8)], 'better', 'flat'],
  [[round(100, 0.8, 0.8), round(150, 0.8, 0.6)], 'worse', 'flat'],
])('judges sitting %#', (rounds, result, trend) => {
  expect(judgeRounds(rounds)).toMatchObject({ result, trend });
});

it('has no verdict without an even sample', () => {
  expect([judgeRounds([]), judgeRounds([{ answers: 25, accuracy: null }])]).toEqual([null, null]);
});
