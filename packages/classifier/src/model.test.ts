import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Random } from '@ood/core';
import { labelled, spelled } from '@ood/testing/spelled-method';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { describe, expect, it, vi } from 'vitest';
import { InputError, load, train } from './index.ts';

const examples = [...labelled('a', 0), ...labelled('b', -1)];
const validation = labelled('a', 1, 2, 3, 4, 5, 6, 7, 8, 9);
const settings = { method: spelled, validation, onWarning() {} };
const model = await train(examples, settings);
const reasons = async (predicting) => (await predicting).map(({ reason }) => reason);

describe('predict', () => {
  it('gives the whole prediction, with the text as it came', async () => {
    const answer = {
      because: null,
      reply: null,
      slots: [],
      suggestions: [],
      label: 'b',
      bestGuess: 'b',
      reason: 'accepted',
      oodScore: 8.5,
      familiarity: 0.2,
      confidence: null,
      readAs: null,
      truncated: false,
      ranking: [
        { label: 'b', score: 0.5 },
        { label: 'a', score: 0.25 },
      ],
      nearest: [],
    };
    expect(await model.predict(' 8.5 0.25 0.5')).toEqual({
      ...answer,
      text: ' 8.5 0.25 0.5',
      requests: [{ ...answer, text: '8.5 0.25 0.5', start: 1, end: 13 }],
    });
  });

  it('rejects when the familiarity is at most the rate, which a call may change', async () => {
    const texts = ['7.5', '9', '9.5', ''];
    expect(await reasons(model.predict(texts))).toEqual(['accepted', 'accepted', 'unfamiliar', 'empty']);
    expect(await reasons(model.predict(texts, { falseReject: 0.2 }))).toEqual([
      'accepted',
      'unfamiliar',
      'unfamiliar',
      'empty',
    ]);
    expect(await model.predict('99', { falseReject: 0 })).toMatchObject({ label: 'a' });
    expect(await model.predict('99')).toMatchObject({ label: null, bestGuess: 'a' });
  });

  it('rejects a near-tie only under a margin', async () => {
    const texts = ['1 0.5 0.45', '1 0.5 0.3', '99 0.5 0.5'];
    expect(await reasons(model.predict(texts))).toEqual(['accepted', 'accepted', 'unfamiliar']);
    expect(await reasons(model.predict(texts, { margin: 0.1 }))).toEqual(['ambiguous', 'accepted', 'unfamiliar']);
  });

  it('warns once of a rate that the calibration cannot give', async () => {
    const onWarning = vi.fn();
    const watched = await train(examples, { ...settings, onWarning });
    onWarning.mockClear();
    for (const text of ['1', '2']) await watched.predict(text, { falseReject: 0.01 });
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining('it needs 99 and has 9')]]);
  });

  it('refuses an option that it does not know, as load, evaluate and calibrate do', async () => {
    await expect(load(await model.toBytes(), { treads: 1 })).rejects.toThrow(
      /^Unknown option "treads".*Did you mean "threads"/,
    );
    await expect(model.predict('1', { false_reject: 0.9 })).rejects.toThrow('Did you mean "falseReject"?');
    await expect(model.evaluate(validation, { intent: ['b'] })).rejects.toThrow('Did you mean "intents"?');
    await expect(model.calibrate(validation, { rate: 0.2 })).rejects.toThrow(
      'Unknown option "rate". Valid: falseReject, margin,',
    );
  });

  it('frees its scorer once the calls under way are done and no calibrated model shares it', async () => {
    const dispose = vi.fn();
    const method = { ...spelled, open: async () => ({ ...(await spelled.open()), dispose }) };
    const first = await train(examples, { ...settings, method });
    const { model: second } = await first.calibrate(validation);
    await first.dispose();
    await first.dispose();
    await expect(first.predict('1')).rejects.toThrow('has been disposed of');
    const [answer, disposing] = [second.predict('1'), second.dispose()];
    expect(dispose).not.toHaveBeenCalled();
    await disposing;
    expect((await answer).label).toBe('a');
    expect(dispose).toHaveBeenCalledOnce();
  });

  it('refuses what is not a text, and a score that is not a number', async () => {
    await expect(model.predict([null])).rejects.toBeInstanceOf(InputError);
    await expect(model.predict('word')).rejects.toThrow('scored "word" as NaN');
  });
});

it('evaluate takes an unknown label as out of scope, and puts the most confident mistake first', async () => {
  const rows = [...labelled('a', 1, 20), ...labelled('b', '2 0 1', 5), ...labelled('other', 30, 0.5)];
  const { metrics, mistakes, inScope, outOfScope } = await model.evaluate(rows);
  expect([inScope, outOfScope]).toEqual([4, 2]);
  expect(metrics).toMatchObject({ accuracy: 0.5, falseReject: 0.25, recallOpen: 0.5, auroc: 0.5 });
  expect(mistakes.map(({ text }) => text)).toEqual(['0.5', '20', '5']);
  expect((await model.evaluate(labelled('a', 1))).metrics).toMatchObject({ accuracy: 1, auroc: null, f1Open: null });
});

it('calibrate makes the rate true of traffic that scores higher, within the interval that it states', async () => {
  const random = new Random(3);
  const traffic = (rows) => labelled('a', ...Array.from({ length: rows }, () => 15 * random.uniform()));
  const result = await model.calibrate([...traffic(400), ...labelled('other', 12, 99)], { falseReject: 0.05 });
  const { falseReject } = (await result.model.evaluate(traffic(20_000))).metrics;
  expect(result).toMatchObject({
    inScope: 400,
    outOfScope: 2,
    rejected: { before: { outOfScope: 1 }, after: { outOfScope: 0.5 } },
  });
  expect(result.rejected.before.inScope).toBeCloseTo(0.4, 1);
  expect(falseReject).toBeGreaterThan(result.interval.low);
  expect(falseReject).toBeLessThan(result.interval.high);
  expect([model.falseReject, result.model.falseReject]).toEqual([0.1, 0.05]);
  await expect(model.calibrate(labelled('other', 1))).rejects.toThrow('No row has the label');
});

describe('the model file', () => {
  async function saved(source = model) {
    const file = join(await temporaryFolder(), 'intents.ood');
    await source.save(file);
    return file;
  }

  it("keeps the thresholds, and needs a method of the user's own to be passed", async () => {
    const file = await saved(await train(examples, { ...settings, falseReject: 0.3, margin: 0.2 }));
    expect(await load(file, { methods: [spelled] })).toMatchObject({
      method: 'spelled',
      labels: ['a', 'b'],
      falseReject: 0.3,
      margin: 0.2,
    });
    await expect(load(file)).rejects.toThrow('"spelled" is not a built-in one');
  });

  it('keeps the labels that mean out of scope, so that later calls need not be told', async () => {
    const onWarning = vi.fn();
    const own = await train([...examples, ...labelled('junk', 7)], { ...settings, unknownLabels: ['junk'] });
    const loaded = await load(await saved(own), { methods: [spelled], onWarning });
    expect((await loaded.evaluate([...validation, ...labelled('junk', 99)])).outOfScope).toBe(1);
    expect([loaded.unknownLabels, onWarning.mock.calls]).toEqual([['junk'], []]);
  });

  it.each([
    ['empty', () => '', 'the file is empty'],
    ['foreign', () => 'text,label\n', 'not an ood model file'],
    ['cut in its header', (bytes) => bytes.subarray(0, 10), 'truncated'],
    ['cut in its body', (bytes) => bytes.subarray(0, -1), 'truncated: it has'],
    ['changed', (bytes) => bytes.fill(7, 60, 61), 'damaged'],
    ['newer', (bytes) => bytes.fill(4, 8, 9), 'newer ood: its format is 4'],
  ])('is refused by name when %s', async (_, change, message) => {
    const file = await saved();
    await writeFile(file, change(await readFile(file)));
    await expect(load(file)).rejects.toMatchObject({
      name: 'InputError',
      file,
      message: expect.stringContaining(message),
    });
  });

  it('stays whole when a save fails', async () => {
    const file = await saved();
    const before = await readFile(file);
    const unstorable = await train(examples, {
      ...settings,
      method: { ...spelled, fit: async () => ({ state: () => {} }) },
    });
    await expect(unstorable.save(file)).rejects.toThrow();
    expect([await readFile(file), await readdir(join(file, '..'))]).toEqual([before, ['intents.ood']]);
  });
});
