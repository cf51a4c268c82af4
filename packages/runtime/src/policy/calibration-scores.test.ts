import { Random } from '@ood/core/random';
import { expect, it } from 'vitest';
import { alignWithLog, calibrationScores } from './calibration-scores.ts';

/** Valid texts score N(0, 1) and the others N(2.5, 1), so a tenth of the valid ones are above 1.28. */
function traffic(size, seed) {
  const random = new Random(seed);
  return Array.from({ length: size }, (_, row) => {
    const valid = random.uniform() < 0.6;
    return {
      key: `${seed} ${row}`,
      truth: valid ? 0 : null,
      even: true,
      weight: 1,
      oodScore: random.normal() + (valid ? 0 : 2.5),
    };
  });
}
const threshold = (scores) => scores[Math.floor(0.9 * scores.length)];

it("finds the valid requests' threshold in a log that has no labels", () => {
  const found = [...Array(30).keys()].map((seed) =>
    threshold(calibrationScores(traffic(100, seed), traffic(3000, 100 + seed))),
  );
  expect(found.reduce((a, b) => a + b) / found.length).toBeCloseTo(1.28, 1);
  expect(Math.max(...found.map((value) => Math.abs(value - 1.28)))).toBeLessThan(0.5);
});

it('takes nearly the whole log as valid where every answer is', () => {
  const onlyValid = (rows) => rows.filter(({ truth }) => truth !== null);
  expect(
    Math.abs(threshold(calibrationScores(onlyValid(traffic(80, 0)), onlyValid(traffic(5000, 1)))) - 1.28),
  ).toBeLessThan(0.12);
});

it('counts a learnt text once as new, and its repeats as they now score', () => {
  const answers = [
    { key: 'a', truth: 0, even: true, oodScore: 5 },
    { key: 'b', truth: null, even: true, oodScore: 6 },
  ];
  const log = [
    { key: 'a', valid: true, weight: 4, oodScore: -1 },
    ...['b', 'c', 'd'].map((key) => ({ key, valid: false, weight: 9, oodScore: 9 })),
  ];
  const scores = [...calibrationScores(answers, log)];
  expect([-1, 5].map((score) => scores.filter((own) => own === score).length / scores.length)).toEqual([0.75, 0.25]);
});

it('moves left-out scores until the even sample has the mean of the log, but not far', () => {
  const log = traffic(200, 0);
  const off = (by) => log.map((text) => ({ ...text, key: `answer ${text.key}`, oodScore: text.oodScore + by }));
  expect(alignWithLog(off(-0.2), log)[0].oodScore).toBeCloseTo(log[0].oodScore, 9);
  expect(alignWithLog(off(3), log)[0].oodScore).toBeGreaterThan(log[0].oodScore + 2.5);
});
