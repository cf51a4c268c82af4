import { Random } from '@ood/core';
import { labelled, spelled } from '@ood/testing/spelled-method';
import { expect, it, vi } from 'vitest';
import { load, train } from './index.ts';

const onWarning = vi.fn();
const validation = labelled('a', 1, 2, 3, 4, 5, 6, 7, 8, 9);
const model = await train([...labelled('a', 0), ...labelled('b', -1)], { method: spelled, validation, onWarning });

/** Out-of-scope texts score higher, and the guess is wrong more often where its lead is small. */
function traffic(rows, seed) {
  const random = new Random(seed);
  return Array.from({ length: rows }, () => {
    const [foreign, lead] = [random.uniform() < 0.3, random.uniform()];
    const label = foreign ? 'oos' : random.uniform() < 0.7 + 0.6 * lead ? 'a' : 'b';
    return { text: `${random.normal() + 2.5 * foreign} ${lead} 0`, label };
  });
}
const rows = traffic(200, 1);

it('gives a confidence that comes true on new texts, only once it has seen traffic, and stores it', async () => {
  expect((await model.predict('0')).confidence).toBeNull();
  const calibrated = await load(await (await model.calibrate(rows)).model.toBytes(), { methods: [spelled] });
  const answers = (await calibrated.evaluate(traffic(5000, 2))).rows.toSorted((a, b) => a.confidence - b.confidence);
  for (let start = 0; start < answers.length; start += 1000) {
    const bin = answers.slice(start, start + 1000);
    const gap = bin.reduce((sum, { confidence, bestGuess, truth }) => sum + confidence - (bestGuess === truth), 0);
    expect(Math.abs(gap / bin.length)).toBeLessThan(0.1);
  }
});

it('is never certain from a few rows that are all right', async () => {
  const { model: calibrated } = await model.calibrate(labelled('a', 1, 2, 3));
  expect((await calibrated.predict('2')).confidence).toBeCloseTo(0.8, 5);
});

it('takes the rate that no other beats for accuracy, or the lowest whose lower bound gives a precision', async () => {
  const { model: calibrated, outcome, trade } = await model.calibrate(rows, { aim: 'accuracy' });
  const tried = [];
  for (let step = 0; step < 200; step++) {
    const { metrics, rows: answers } = await calibrated.evaluate(rows, { falseReject: step / 200 });
    const given = answers.filter(({ label }) => label !== null);
    tried.push({ ...metrics, precision: given.filter(({ label, truth }) => label === truth).length / given.length });
  }
  expect(outcome.after.accuracy).toBe(Math.max(...tried.map(({ accuracy }) => accuracy)));
  expect(outcome.before.accuracy).toBe((await model.evaluate(rows)).metrics.accuracy);
  expect(trade.find(({ falseReject }) => falseReject === 0.1).accuracy).toBe(tried[20].accuracy);

  const { model: precise, outcome: atPrecision } = await model.calibrate(rows, { aim: { precision: 0.8 } });
  const given = (await precise.evaluate(traffic(5000, 2))).rows.filter(({ label }) => label !== null);
  expect(given.filter(({ label, truth }) => label === truth).length / given.length).toBeGreaterThan(0.8);
  expect(atPrecision.after.precision).toBeGreaterThan(0.83);
  // One more row would take the bound below the aim.
  expect(precise.threshold.precisionBound).toBeGreaterThanOrEqual(0.8);
  expect(precise.threshold.precisionBound).toBeLessThan(0.81);
});

it('keeps its aim, which at first is the fewest mistakes', async () => {
  const [plain, rated] = [
    (await model.calibrate(rows)).model,
    (await model.calibrate(rows, { falseReject: 0.3 })).model,
  ];
  const again = (await rated.calibrate(traffic(300, 4))).model;
  expect([model.aim, plain.aim, again.aim, again.falseReject]).toEqual([
    'accuracy',
    'accuracy',
    { falseReject: 0.3 },
    0.3,
  ]);
});

it('says when an aim cannot be met, or cannot be weighed', async () => {
  const hopeless = [...labelled('b', 1), ...labelled('a', 2)];
  await expect(model.calibrate(hopeless, { aim: { precision: 0.9 } })).rejects.toThrow(
    'cannot promise a precision of 0.9',
  );
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining('No row is out of scope'));
  await expect(model.calibrate(rows, { aim: 'recall' })).rejects.toThrow('"aim" must be "accuracy"');
  await expect(model.calibrate(rows, { aim: 'accuracy', falseReject: 0.1 })).rejects.toThrow('not both');
});

it('never sets its threshold from rows that it was trained on', async () => {
  const seen = [...labelled('a', ' 0'), ...labelled('b', -1)];
  await expect(model.calibrate(seen)).rejects.toThrow('cannot set its threshold');
  const [mixed, clean] = [
    await model.calibrate([...rows, ...Array(99).fill(seen).flat()]),
    await model.calibrate(rows),
  ];
  expect(mixed.model.data.policy).toEqual(clean.model.data.policy);
});

it('says what rate its threshold was set at, where that is what it was set by', async () => {
  const rateAfter = async (answers, options) => (await model.calibrate(answers, options)).model.threshold.rate;
  expect(await rateAfter(rows, { falseReject: 0.2 })).toBe(0.2);
  expect(await rateAfter(rows)).toBeNull();
  // Without an out-of-scope text, the usual rate stands in for the fewest mistakes.
  expect(await rateAfter(validation)).toBe(0.1);
});
