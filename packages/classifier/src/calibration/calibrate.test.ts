import { Random } from '@ood/core';
import { confidenceOf } from '@ood/runtime/internal';
import { labelled, spelled } from '@ood/testing/spelled-method';
import { expect, it, vi } from 'vitest';
import oracle from '../fixtures/confidence.json' with { type: 'json' };
import { load, train } from '../index.ts';
import { fitConfidence } from './fit-confidence.ts';

const onWarning = vi.fn();
const validation = labelled('a', 1, 2, 3, 4, 5, 6, 7, 8, 9);
const model = await train([...labelled('a', 0), ...labelled('b', 1)], { method: spelled, validation, onWarning });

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

it("fits scikit-learn's curve", () => {
  const curve = fitConfidence(
    oracle.evidence.map(([score, lead], row) => ({
      oodScore: -score,
      ranking: [{ score: lead }, { score: 0 }],
      bestGuess: 'a',
      truth: oracle.right[row] ? 'a' : null,
      weight: oracle.weights[row],
    })),
  );
  const chances = oracle.evidence.map((evidence) => confidenceOf(curve, [1, ...evidence]));
  expect(chances).toEqual(oracle.chances.map((chance) => expect.closeTo(chance, 5)));
});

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

it('takes the rate that no other beats for accuracy, or the lowest that gives a precision', async () => {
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

  const { after } = (await model.calibrate(rows, { aim: { precision: 0.88 } })).outcome;
  const { precision, falseReject } = tried.find((figures) => figures.precision >= 0.88);
  expect(after).toMatchObject({ precision, turnedAway: falseReject });
});

it('says when an aim cannot be met, or cannot be weighed', async () => {
  const hopeless = [...labelled('b', 1), ...labelled('a', 2)];
  await expect(model.calibrate(hopeless, { aim: { precision: 0.9 } })).rejects.toThrow('the best is 0.5');
  expect(onWarning).toHaveBeenLastCalledWith(expect.stringContaining('No row is out of scope'));
  await expect(model.calibrate(rows, { aim: 'recall' })).rejects.toThrow('The aim is "accuracy"');
  await expect(model.calibrate(rows, { aim: 'accuracy', falseReject: 0.1 })).rejects.toThrow('not both');
});
