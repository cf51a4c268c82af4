import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readExamples } from '@ood/data';
import { DEFAULT_ENCODER, findEncoder } from '@ood/models';
import { fromRows } from '@ood/runtime/math';
import { isTrainedOn } from '@ood/runtime/steps';
import { scratchCache } from '@ood/testing/scratch-cache';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { createContext } from '../context.ts';
import { load, train } from '../index.ts';
import { chooseTuning, cosinesWithMeans } from './choose-tuning.ts';
import { tuneOnExamples } from './tune-on-examples.ts';

const cache = scratchCache();
const examples = Object.entries({
  book: ['reserve a tennis court', 'I want a court for saturday', 'book me a squash court'],
  hours: ['when do you open', 'what time do you close', 'are you open on sunday'],
}).flatMap(([label, texts]) => texts.map((text) => ({ text, label })));
const scoreOf = async (model) => (await model.predict('who built the tennis court')).oodScore;
const shareOf = ({ data }) => data.state.encoder.tuning?.share ?? 0;
const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

it('by default a model is tuned, so it is surer that a near miss is out of scope, and stays so when stored', async () => {
  const [plain, tuned] = [await train(examples, { cache, options: { tuning: 0 } }), await train(examples, { cache })];
  expect([shareOf(plain), shareOf(tuned)]).toEqual([0, 0.6]);
  expect(await scoreOf(tuned)).toBeGreaterThan(await scoreOf(plain));
  const file = join(await temporaryFolder(), 'tuned.ood');
  await tuned.save(file);
  expect(await scoreOf(await load(file))).toBe(await scoreOf(tuned));
});

it('a static model takes no tuning unasked', async () => {
  expect(shareOf(await train(examples, { cache, encoder: 'static' }))).toBe(0);
});

it("a row is no part of its own intent's mean", () => {
  const vectors = fromRows(
    [
      [1, 0],
      [0, 1],
      [0.6, 0.8],
      [0.6, 0.8],
    ].map((row) => Float32Array.from(row)),
  );
  const scores = cosinesWithMeans(vectors, [{ length: 2 }, { length: 2 }]).map(({ classScores }) => [...classScores]);
  const expected = [
    [0, 0.6],
    [0, 0.8],
    [1.4 / Math.SQRT2, 1],
    [1.4 / Math.SQRT2, 1],
  ];
  expect(scores).toEqual(expected.map((row) => row.map((value) => expect.closeTo(value, 5))));
});

it('broad topics take no tuning, and many close examples take some', async () => {
  const context = createContext({ cache });
  const files = await findEncoder(DEFAULT_ENCODER, context);
  const sample = await readExamples(pathOf('../../../../datasets/sample/train.csv'));
  const labels = [...new Set(sample.map(({ label }) => label))];
  const more = [...sample, ...sample.slice(0, 100).map(({ text, label }) => ({ text: `${text} please`, label }))];
  const shareUnder = async (labelOf) => {
    const rows = more.map((row, place) => ({ text: row.text, label: labelOf(row, place) }));
    return (await chooseTuning(files, { rows, seed: 0 }, context)).record.tuning?.share ?? 0;
  };
  expect(await shareUnder((_, place) => place % 2)).toBe(0);
  expect(await shareUnder(({ label }) => labels.indexOf(label))).toBeGreaterThan(0);
});

it('a few examples, topics, and intents of many examples are not tuned on', async () => {
  const context = createContext({ cache });
  const files = await findEncoder(DEFAULT_ENCODER, context);
  const tune = (texts, intents) => {
    const rows = texts.map((text, row) => ({ text, label: row % intents }));
    return tuneOnExamples(files, { rows, origins: new Map(), seed: 0 }, context);
  };
  const alike = Array.from({ length: 400 }, (_, row) => `${row % 2 ? 'wake me at' : 'play track'} ${row}`);
  const unlike = (await readExamples(pathOf('../../../../datasets/sample/train.csv'))).map(({ text }) => text);
  expect(await tune(alike.slice(0, 20), 2)).toBeUndefined();
  expect(await tune([...unlike, ...unlike.slice(0, 200)], 41)).toBeUndefined();
  expect(await tune(alike, 2)).toBeUndefined();
});

it('high effort tunes on most examples, sets the threshold from the others, and the model keeps its encoder', async () => {
  const many = (await readExamples(pathOf('../fixtures/probes/two-hundred-intents/train.csv'))).slice(0, 380);
  const model = await train(many, { cache, effort: 'high', onWarning() {} });
  const { encoder, tunedOn } = model.data.state;
  expect(Object.values(encoder.ownChange).every(({ values }) => values.some((value) => value !== 0))).toBe(true);
  const spared = many.filter((example) => !isTrainedOn(tunedOn)(example));
  expect(spared).toHaveLength(76);
  expect(model.calibrationTexts).toBe(76);

  const file = join(await temporaryFolder(), 'high.ood');
  await model.save(file);
  expect(await scoreOf(await load(file, { cache }))).toBe(await scoreOf(model));
});
