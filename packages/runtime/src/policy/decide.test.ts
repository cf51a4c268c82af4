import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decide } from './decide.ts';
import { familiarity, scoreAtRate } from './familiarity.ts';
import { resolvePolicy } from './predict-options.ts';

const labels = ['affirm', 'deny', 'close_account', 'constructor'];
const policy = {
  cut: 9,
  margin: 0,
  lenient: [],
  strict: [],
  calibration: Float64Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9),
  leastCalibration: 0,
  scale: null,
  confidence: null,
};
const answer = (oodScore, classScores, options = {}, changes = {}) =>
  decide('text', { oodScore, classScores }, resolvePolicy({ labels, policy: { ...policy, ...changes } }, options));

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

it('holds a strict intent, and no other, to its own rate, higher or lower', () => {
  const strict = { close_account: 0.4, deny: 0 };
  expect(answer(6.5, [0, 0, 1, 0], { strict }).reason).toBe('unfamiliar');
  expect(answer(5.5, [0, 0, 1, 0], { strict }).reason).toBe('accepted');
  expect(answer(6.5, [0, 0, 0, 1], { strict }).label).toBe('constructor');
  expect(answer(99, [0, 1, 0, 0], { strict }).reason).toBe('accepted');
  expect(answer(6.5, [0, 0, 1, 0], {}, { strict: [['close_account', 0.4]] }).reason).toBe('unfamiliar');
  const own = { cut: -Number.MIN_VALUE, calibration: Float64Array.of(-9, -8, -7) };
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

it('changes only the ranking with top, and only turns answers away with intents and higher strict rates', () => {
  const number = fc.double({ min: -10, max: 10, noNaN: true });
  const options = fc.record({
    intents: fc.subarray(labels, { minLength: 1 }),
    strict: fc.dictionary(fc.constantFrom(...labels), fc.double({ min: 0.1, max: 0.99, noNaN: true })),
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
  [{ intents: 'affirm' }, 'must be an array of strings'],
  [{ strict: { deny: 40 } }, '"strict.deny" must be a share'],
  [{ strict: new Map([['deny', 0.4]]) }, 'a rate for each risky intent'],
  [{ intent: ['affirm'] }, 'Did you mean "intents"?'],
  [{ minConfidence: 0.5 }, 'needs a model that has seen labelled traffic'],
  [{ top: 0 }, 'from 1 up'],
  [{ top: '2' }, 'whole number'],
])('refuses %o', (options, message) => {
  expect(() => resolvePolicy({ labels, policy }, options)).toThrow(message);
});

it('gives an open-ended intent its own cut, unless the call names a rate', () => {
  const reasons = (options) =>
    [
      [1, 0, 0, 0],
      [0, 1, 0, 0],
    ].map((scores) => answer(11, scores, options, { lenient: [[1, 12]] }).reason);
  expect([reasons({}), reasons({ falseReject: 0.1 })]).toEqual([
    ['unfamiliar', 'accepted'],
    ['unfamiliar', 'unfamiliar'],
  ]);
});

it('rejects as unsure below a confidence', () => {
  const curve = { confidence: [0, 0, 1] };
  const reasons = [0.1, 3].map((lead) => answer(1, [lead, 0, 0, 0], { minConfidence: 0.9 }, curve).reason);
  expect(reasons).toEqual(['unsure', 'accepted']);
});

it('rejects a far text at any rate above 0, however few the calibration texts', () => {
  const changes = { calibration: Float64Array.of(1), scale: { cut: 4, unit: 1, far: 6 } };
  const reasons = (falseReject) =>
    [3, 5, 7].map((score) => answer(score, [1, 0, 0, 0], { falseReject }, changes).reason);
  expect(reasons(0)).toEqual(['accepted', 'accepted', 'accepted']);
  expect(reasons(1e-9)).toEqual(['accepted', 'accepted', 'unfamiliar']);
  expect(reasons(0.1)).toEqual(['accepted', 'unfamiliar', 'unfamiliar']);
});

it('has a cut for each rate that rejects just the texts whose familiarity is at most that rate', () => {
  const score = fc.integer({ min: 0, max: 30 });
  fc.assert(
    fc.property(
      fc.array(score, { maxLength: 120, size: 'max' }),
      score,
      fc.integer({ min: 0, max: 99 }),
      (scores, own, percent) => {
        const calibration = Float64Array.from(scores).sort();
        expect(own > scoreAtRate(calibration, percent / 100)).toBe(familiarity(own, calibration) <= percent / 100);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
