import { expect, it } from 'vitest';
import { accuracyByCut } from './accuracy-by-cut.ts';

const rows = [
  [1, 'a'],
  [2, 'b'],
  [3, 'a'],
  [3, null],
  [4, null],
].map(([oodScore, truth]) => ({ oodScore, truth, label: 'a', reason: 'accepted' }));

it('counts right intents below the cut and strangers above it, in the asked mix', () => {
  const [plain, even] = [accuracyByCut(rows), accuracyByCut(rows, 0.5)];
  expect([0, 1, 2, 3, 4].map(plain.at)).toEqual([40, 60, 60, 60, 40].map((value) => expect.closeTo(value)));
  expect([plain.best, even.at(3), even.best]).toEqual([60, 58.333, 66.667].map((value) => expect.closeTo(value)));
});
