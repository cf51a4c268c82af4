import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decide } from './decide.ts';
import { resolvePolicy } from './policy.ts';

const stored = {
  labels: ['affirm', 'deny', 'close_account', 'constructor'],
  rule: 'rate',
  falseReject: 0.1,
  margin: 0,
  calibration: Float64Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9),
};
const answer = (oodScore, classScores, options = {}, changes = {}) =>
  decide('text', { oodScore, classScores }, resolvePolicy({ ...stored, ...changes }, options));

it('rejects a request for an intent that is not allowed, and says which it was', () => {
  const intents = ['affirm', 'deny'];
  expect(answer(1, [1, 0, 2, 0], { intents })).toMatchObject({
    label: null,
    reason: 'excluded',
    bestGuess: 'close_account',
  });
  expect(answer(1, [0, 2, 1, 0], { intents })).toMatchObject({ label: 'deny', reason: 'accepted' });
  expect(answer(99, [1, 0, 2, 0], { intents }).reason).toBe('unfamiliar');
});

it('counts only allowed intents as rivals under a margin', () => {
  const scores = [2, 0, 1.95, 0];
  expect(answer(1, scores, { margin: 0.1, top: 1 }).reason).toBe('ambiguous');
  expect(answer(1, scores, { margin: 0.1, intents: ['affirm', 'deny'] }).reason).toBe('accepted');
  expect(answer(1, scores, { margin: 0.1, intents: ['affirm'] }).reason).toBe('accepted');
});

it('holds a strict intent, and no other, to the higher of the two rates', () => {
  const strict = { close_account: 0.4, deny: 0 };
  expect(answer(6.5, [0, 0, 1, 0], { strict }).reason).toBe('unfamiliar');
  expect(answer(5.5, [0, 0, 1, 0], { strict }).reason).toBe('accepted');
  expect(answer(6.5, [0, 0, 0, 1], { strict }).label).toBe('constructor');
  expect(answer(99, [0, 1, 0, 0], { strict }).reason).toBe('unfamiliar');
  const own = { rule: 'boundary', calibration: Float64Array.of(-9, -8, -7) };
  expect([{}, { strict }].map((options) => answer(-1, [0, 0, 1, 0], options, own).label)).toEqual([
    'close_account',
    null,
  ]);
});

it('claims no familiarity from too few texts, unless it was stored before that was so', () => {
  const calibration = Float64Array.of(1);
  expect(answer(0, [1, 0, 0, 0], {}, { calibration, leastCalibration: 9 }).familiarity).toBeNull();
  expect(answer(0, [1, 0, 0, 0], {}, { calibration }).familiarity).toBe(1);
});

it('changes only the ranking with top, and only turns answers away with intents and strict', () => {
  const number = fc.double({ min: -10, max: 10, noNaN: true });
  const options = fc.record({
    intents: fc.subarray(stored.labels, { minLength: 1 }),
    strict: fc.dictionary(fc.constantFrom(...stored.labels), fc.double({ min: 0, max: 0.99, noNaN: true })),
  });
  fc.assert(
    fc.property(
      number,
      fc.array(number, { minLength: 4, maxLength: 4 }),
      fc.integer({ min: 1, max: 9 }),
      options,
      (score, scores, top, given) => {
        const curve = { confidence: [0, 1, 1] };
        const [plain, ranked] = [answer(score, scores, {}, curve), answer(score, scores, { top }, curve)];
        expect(ranked.ranking).toHaveLength(Math.min(top, 4));
        expect({ ...ranked, ranking: plain.ranking }).toEqual(plain);
        const { label } = answer(score, scores, given);
        expect(label === null || (label === plain.label && given.intents.includes(label))).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

it.each([
  [{ intents: ['afirm'] }, 'Unknown intent "afirm" in "intents". The nearest known one is "affirm".'],
  [{ strict: { 'Close account': 0.4 } }, 'in "strict". The nearest known one is "close_account".'],
  [{ intents: [] }, 'one or more intents'],
  [{ intents: 'affirm' }, 'is a list'],
  [{ strict: { deny: 40 } }, 'The rate of "deny" in "strict" is a share'],
  [{ strict: new Map([['deny', 0.4]]) }, 'a rate for each risky intent'],
  [{ top: 0 }, 'from 1 up'],
  [{ top: '2' }, 'whole number'],
])('refuses %o', (options, message) => {
  expect(() => resolvePolicy(stored, options)).toThrow(message);
});
