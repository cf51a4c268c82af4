import { readdir } from 'node:fs/promises';
import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { labelled, spelled } from '@ood/testing/spelled-method';
import { describe, expect, it, vi } from 'vitest';
import { METHODS } from './built-in-methods.ts';
import { train } from './index.ts';

const cache = scratchCache();
const sample = await loadDataset('sample');
const quiet = { cache, onWarning() {} };

async function warningsOf(examples, settings) {
  const onWarning = vi.fn();
  await train(examples, { cache, onWarning, ...settings });
  return onWarning.mock.calls.flat();
}

async function dataOf(examples, method, settings) {
  const fit = vi.fn(spelled.fit);
  await train(examples, { ...quiet, ...settings, method: { ...spelled, ...method, fit } });
  return fit.mock.calls[0][0];
}

describe('what a method is given', () => {
  const examples = [
    ...labelled(' b ', 1, ' 1', 2, 3, 4, 5),
    ...labelled('a', 9),
    ...labelled('out_of_scope/food', 7),
    ...labelled('None', 8),
  ];

  it("is distinct rows, less a share held out that is never an intent's only one", async () => {
    const { labels, rows, validation, negatives } = await dataOf(examples);
    expect([labels, negatives, rows.length, validation.length]).toEqual([['a', 'b'], [], 5, 1]);
    expect(rows[0]).toEqual({ text: '9', label: 0, count: 1 });
    expect([...rows, ...validation]).toContainEqual({ text: '1', label: 1, count: 2 });
  });

  it('is every row when there are validation rows, of which only the known count', async () => {
    const { rows, validation } = await dataOf(
      examples,
      {},
      { validation: [...labelled('a', 0), ...labelled('other', 6)] },
    );
    expect([rows.length, validation]).toEqual([6, [{ text: '0', label: 0, count: 1 }]]);
  });

  it('includes the negatives if it uses them, under the usual labels and those given', async () => {
    expect((await dataOf(examples, { usesNegatives: true })).negatives).toEqual(['7', '8']);
    expect(
      await dataOf(examples, { usesNegatives: true }, { unknownLabels: ['a'], newIntents: ['None'] }),
    ).toMatchObject({
      labels: ['None', 'b'],
      negatives: ['7', '9'],
    });
  });
});

describe('warnings', () => {
  it('are none for clean data', async () => {
    expect(await warningsOf(sample.train)).toEqual([]);
  });

  it('name a text under two labels, a small intent, and a pair that cannot be told apart', async () => {
    const split = sample.train.map((row, index) =>
      row.label === 'get_weather' && index % 2 ? { ...row, label: 'forecast' } : row,
    );
    const extra = [...labelled('greet', 'Hello', 'hi'), ...labelled('set_alarm', 'hello ', '')];
    expect(await warningsOf([...split, ...extra])).toEqual([
      'Left out 1 empty text of the examples.',
      'Found 1 text under more than one label: "hello" (greet, set_alarm).',
      expect.stringContaining('Too few examples in 1 intent: greet (2).'),
      expect.stringMatching(/^Cannot tell apart forecast and get_weather \(\d+ of 40 mixed up\)\. Merge/),
    ]);
  });

  it('say when a label is mended, and when rows are left out of the threshold', async () => {
    const examples = [...labelled('refund', 1, 2), ...labelled('balance', 3)];
    const validation = [...labelled('refund', 1, 7), ...labelled('Refund', 8), ...labelled('weather', 9)];
    expect(await warningsOf(examples, { method: spelled, validation })).toEqual(
      expect.arrayContaining([
        '"Refund" is read as "refund".',
        'Labels that the model does not know count as out of scope: "weather".',
        'The threshold leaves out 1 row that the model was trained on.',
      ]),
    );
    const misspelt = [...validation, ...labelled('refnud', 6)];
    await expect(train(examples, { ...quiet, method: spelled, validation: misspelt })).rejects.toThrow(
      'Did you mean "refund"?',
    );
  });

  it('name an out-of-scope label that no example has', async () => {
    expect(await warningsOf(sample.train, { unknownLabels: ['othr'] })).toEqual([
      'No example has the out-of-scope label "othr".',
    ]);
  });

  it('say when there are too few calibration texts for the rate', async () => {
    const examples = [...labelled('a', 0), ...labelled('b', -1)];
    const validation = labelled('a', 1, 2, 3, 4, 5, 6, 7, 8, 9);
    const thin = expect.stringContaining('it needs 9 and has 8');
    expect(await warningsOf(examples, { method: spelled, validation: validation.slice(1) })).toContainEqual(thin);
    expect((await warningsOf(examples, { method: spelled, validation })).join()).not.toContain('calibration');
  });
});

describe('the default method', () => {
  it('trains on one example an intent', async () => {
    const model = await train([...labelled('card', 'where is my card'), ...labelled('alarm', 'wake me at six')], quiet);
    expect(await model.predict('set an alarm')).toMatchObject({ label: 'alarm', familiarity: null });
  });

  it('learns from out-of-scope examples', async () => {
    const negatives = labelled('oos', 'who invented the alarm clock', 'what is the history of alarm clocks');
    // The Reader would turn the question down in both models, before they score it.
    const scored = { ...quiet, options: { questions: false } };
    const [plain, taught] = [await train(sample.train, scored), await train([...sample.train, ...negatives], scored)];
    const text = 'when was the alarm clock invented';
    expect((await taught.predict(text)).oodScore).toBeGreaterThan((await plain.predict(text)).oodScore + 0.2);
    expect(taught.labels).toEqual(plain.labels);
  });

  it("learns from an intent's name, which it never shows as an example, and not from a code", async () => {
    const few = sample.train.filter((_, row) => row % 20 === 0);
    // The tuned encoder finds the examples so near to the name that it has little to add.
    const trainOn = (rows, options) => train(rows, { ...quiet, options: { tuning: 0, ...options } });
    const [named, plain] = [await trainOn(few), await trainOn(few, { names: false })];
    const [withName, without] = [await named.predict('set alarm'), await plain.predict('set alarm')];
    expect(withName.oodScore).toBeLessThan(without.oodScore - 0.2);
    expect(withName.nearest.every(({ text }) => few.some((row) => row.text === text))).toBe(true);
    expect(named.examples).toHaveLength(few.length);

    const codes = ['ka', 'lo', 'mu', 'ne', 'pi', 'ru', 'so', 'tu'];
    const coded = few.map(({ text, label }) => ({ text, label: `flow_${codes[named.labels.indexOf(label)]}` }));
    expect((await (await trainOn(coded)).predict('set alarm')).oodScore).toBeCloseTo(without.oodScore, 5);
  });

  it('does not let repeats in other case or punctuation make its threshold stricter', async () => {
    const repeats = sample.train.map(({ text, label }) => ({ text: `${text.toUpperCase()}!`, label }));
    const { metrics } = await (await train([...sample.train, ...repeats], quiet)).evaluate(sample.test);
    expect(metrics.falseReject).toBeLessThan(0.15);
  });

  it('embeds only the new rows and its name when an intent is added', async () => {
    await train(sample.train, quiet);
    const steps = new Set();
    await train([...sample.train, ...labelled('joke', 'amuse me', 'say a pun')], {
      ...quiet,
      onProgress: ({ step }) => steps.add(step),
    });
    expect([...steps].filter((step) => step.startsWith('Embedding'))).toEqual([
      'Embedding 2 texts',
      'Embedding 1 text',
    ]);
  });

  it('stops on a signal, which has no hold on a finished model', async () => {
    const [during, after] = [new AbortController(), new AbortController()];
    const stop = () => during.abort(new Error('enough'));
    await expect(train(sample.train, { ...quiet, signal: during.signal, onProgress: stop })).rejects.toThrow('enough');
    const model = await train(sample.train, { ...quiet, signal: after.signal });
    after.abort();
    expect((await model.predict('wake me at 7')).label).toBe('set_alarm');
  });

  it('keeps nothing of what it predicts', async () => {
    const model = await train(sample.train, quiet);
    const before = await cache.usage();
    await model.predict('a private matter');
    expect(await cache.usage()).toEqual(before);
  });
});

it("Gangal's table needs seven networks, and coarser labels three more", async () => {
  const small = { vectors: 'random', hiddenSize: 4, backgroundSize: 2, epochs: 1, batchSize: 128 };
  const coarse = (rows) => rows.map(({ text, label }) => ({ text, label: label === 'oos' ? label : label[0] }));
  const counts = [];
  for (const relabel of [(rows) => rows, coarse]) {
    for (const method of METHODS.filter(({ options }) => 'hiddenSize' in options)) {
      const options = Object.fromEntries(Object.entries(small).filter(([name]) => name in method.options));
      await train(relabel(sample.train), {
        ...quiet,
        method,
        options,
        validation: relabel(sample.validation).slice(0, 20),
      });
    }
    counts.push((await readdir(cache.path('steps', 'network'))).length);
  }
  expect(counts).toEqual([7, 10]);
});

it.each([
  [{ method: 'svm' }, /Unknown method "svm". Valid: .*kernel, .*mahalanobis/],
  [{ options: { epochs: 2 } }, /Unknown kernel option "epochs". Valid: encoder, sharpness, ridge/],
  [{ method: 'msp', options: { epochs: 0.5 } }, /option "epochs" cannot be 0.5/],
  [{ false_reject: 0.2 }, /Unknown option "false_reject". Valid: method/],
  [{ unknownLabels: 'other' }, /must be an array/],
  [{ falseReject: 10 }, /such as 0.05 for 5%/],
  [{ validation: labelled('other', 'hi') }, /No validation row/],
  [{ method: 'gen', options: { vectors: 'random', learningRate: 1e38, hiddenSize: 4 } }, /The loss became/],
])('refuses %j', async (settings, message) => {
  await expect(train(sample.train, { ...quiet, ...settings })).rejects.toThrow(message);
});
