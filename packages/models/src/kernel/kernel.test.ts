import { Random } from '@ood/core';
import { argMax, fromRows, normaliseRows, rowOf, startAlgebra } from '@ood/engine';
import { charNgrams, scoreKernel, toKernel } from '@ood/runtime/internal';
import { expect, it } from 'vitest';
import oracle from '../fixtures/kernel.json' with { type: 'json' };
import { fitLinearProbe } from '../linear-probe.ts';
import { crossFitKernel } from './cross-fit.ts';
import { fitKernel } from './fit-kernel.ts';
import { PLAIN_RECIPE } from './recipe.ts';
import { sparedTwins } from './spared-twins.ts';

const algebra = await startAlgebra();
const options = { sharpness: 2, ridge: 0.05, seed: 0 };
const labels = Int32Array.from(oracle.labels);
const part = (start, end) => ({
  texts: oracle.texts.slice(start, end),
  vectors: fromRows(oracle.vectors.slice(start, end)),
  ngrams: oracle.texts.slice(start, end).map(charNgrams),
});
const near = (rows, digits) => rows.flat().map((value) => expect.closeTo(value, digits));

it("gives NumPy's and scikit-learn's scores, with an out-of-scope row and a one-row class", async () => {
  const model = await fitKernel(part(0, oracle.rows), labels, options, algebra);
  const { scores, nearest } = await scoreKernel(model, part(oracle.rows), algebra);
  expect(model.lexicon.share).toBeCloseTo(oracle.share, 5);
  expect([...scores.data]).toEqual(near(oracle.scores, 4));
  expect(nearest.flat().every(({ row }) => row < labels.length)).toBe(true);
});

it("gives NumPy's scores under another recipe, which counts nearness to the out-of-scope row", async () => {
  const recipe = {
    ...PLAIN_RECIPE,
    lexicalShare: { least: 0.1, forKeywords: 0.3 },
    stretch: { least: 2, forKeywords: -2 },
    densityWeight: { least: 0.5, forKeywords: -0.3 },
    neighbourWeight: 1.5,
    smallClassOffset: 1,
    negativeWeight: 0.9,
  };
  const model = await fitKernel(part(0, oracle.rows), labels, { ...options, recipe }, algebra);
  expect([...(await scoreKernel(model, part(oracle.rows), algebra)).scores.data]).toEqual(near(oracle.otherRecipe, 4));
});

it('leaves rows that mean the same out together, unless they are most of their class, and never a name', () => {
  const axes = [0, 0, 1, 2, 3, 4, 4, 4, 5];
  const inputs = {
    texts: [...'abcdefghi'],
    vectors: fromRows(axes.map((axis) => [0, 1, 2, 3, 4, 5].map((other) => +(other === axis)))),
    isName: axes.map((axis) => axis === 3),
  };
  const classOfRow = Int32Array.of(0, 0, 0, 0, 0, 1, 1, 1, 1);
  expect(sparedTwins(inputs, classOfRow, 0.75)).toEqual([[0, 1], [2], [3], [5], [6], [7], [8]]);
});

it("the linear probe reaches scikit-learn's weights", async () => {
  const weights = await fitLinearProbe(
    part(0, labels.length).vectors,
    labels,
    { classes: 3, penalty: 0.1, steps: 500 },
    algebra,
  );
  expect([...weights.data]).toEqual(near(oracle.probe, 2));
});

it('interpolates the kernel function to the last bit or so', () => {
  const similarities = Float32Array.from({ length: 2001 }, (_, step) => (step / 1000 - 1) * 1.000001);
  const values = similarities.slice();
  toKernel(values, 2);
  expect(values.every((value, at) => Math.abs(value / Math.exp(2 * (similarities[at] - 1)) - 1) < 2e-7)).toBe(true);
});

it('hashes n-grams as stored models expect', () => {
  // FNV-1a of " a " is 0xa096ccee, and its top two bits are folded in.
  expect([...charNgrams('A').keys]).toEqual([0x2096ccec]);
  expect([...charNgrams('a a').values]).toEqual([Math.fround(1 + Math.LN2)]);
});

/** Rows around one axis a class, each with its own word. */
function clusters(classOfRow, seed) {
  const random = new Random(seed);
  const rows = classOfRow.map((label) =>
    Array.from({ length: 24 }, (_, axis) => random.normal() * 0.15 + +(axis === label)),
  );
  return {
    vectors: normaliseRows(fromRows(rows)),
    ngrams: classOfRow.map((label) => charNgrams(`topic${label} ${random.below(1e6)}`)),
  };
}

it('asks more neighbours of a large class, and all of a tiny one', async () => {
  const classOfRow = [800, 100, 2].flatMap((size, label) => Array(size).fill(label));
  const model = await fitKernel(clusters(classOfRow, 1), Int32Array.from(classOfRow), options, algebra);
  expect(model.neighbourCounts).toEqual([5, 3, 2]);
});

it('solved in groups, answers nearly as solved whole', async () => {
  const classOfRow = [70, 20, 20, 20, 20, 20].flatMap((size, label) => Array(size).fill(label));
  const [training, queries] = [clusters([...classOfRow, 9, 9], 1), clusters([0, 1, 2, 3, 4, 5, 12], 2)];
  const fit = (sizes) => fitKernel(training, Int32Array.from(classOfRow), { ...options, ...sizes }, algebra);
  const [whole, grouped] = [await fit({}), await fit({ exactRows: 100, ownRows: 45, rivalRows: 60 })];
  expect(grouped.regressions.map(({ classes }) => classes.length)).toEqual([1, 2, 2, 1]);
  const [expected, actual] = [await scoreKernel(whole, queries, algebra), await scoreKernel(grouped, queries, algebra)];
  expect(actual.scores.data.every((score, at) => Math.abs(score - expected.scores.data[at]) < 0.1)).toBe(true);
  expect([0, 1, 2, 3, 4, 5].map((row) => argMax(rowOf(actual.scores, row)))).toEqual([0, 1, 2, 3, 4, 5]);
});

it("cross-fits each row under a model that lacks it, and never an intent's only row", async () => {
  const { rows, scores } = await crossFitKernel(part(0, oracle.rows), labels, options, algebra);
  expect(rows.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  const without = await fitKernel(part(1, oracle.rows), labels.subarray(1), options, algebra);
  expect(rowOf(scores, rows.indexOf(0))).toEqual((await scoreKernel(without, part(0, 1), algebra)).scores.data);
});
