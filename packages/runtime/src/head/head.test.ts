import { Random } from '@ood/core/random';
import { expect, it } from 'vitest';
import oracle from '../fixtures/kernel.json' with { type: 'json' };
import { fromRows, normaliseRows, rowOf, rowsOf } from '../math/matrix.ts';
import { plainAlgebra as algebra } from '../math/multiply.ts';
import { argMax } from '../math/vector.ts';
import { charNgrams } from './char-ngrams.ts';
import { crossValidate } from './cross-validate.ts';
import { pickInputs, similarities, sliceFeatures } from './features.ts';
import { fitHead } from './fit-head.ts';
import { foldsForThreshold, foldsOfAnswers } from './folds.ts';
import { invert, placeOf } from './inverted-index.ts';
import { toKernel } from './kernel-function.ts';
import { RECIPES } from './recipe.ts';
import { takingFrequent } from './regress.ts';
import { openHead } from './score-head.ts';
import { sparedTwins } from './spared-twins.ts';

const options = { ...RECIPES.english, ridge: 0.05, seed: 0, shunsNegatives: true };
const labels = Int32Array.from(oracle.labels);
const part = (start, end) => ({
  texts: oracle.texts.slice(start, end),
  vectors: fromRows(oracle.vectors.slice(start, end)),
  ngrams: oracle.texts.slice(start, end).map(charNgrams),
});
const fit = async (inputs, classOfRow, more) =>
  (await fitHead({ ...inputs, labels: Int32Array.from(classOfRow) }, { ...options, ...more }, algebra)).head;

it("gives NumPy's and scikit-learn's scores, with an out-of-scope row and a one-row class", async () => {
  const head = await fit(part(0, oracle.rows), labels);
  const { scores, nearest } = await openHead(head, algebra)(part(oracle.rows));
  expect(head.lexicon.share).toBeCloseTo(oracle.share, 5);
  expect([...scores.data]).toEqual(oracle.scores.flat().map((value) => expect.closeTo(value, 4)));
  expect(nearest.flat().every(({ row }) => row < labels.length)).toBe(true);
});

it('leaves rows that mean the same out together, unless they are most of their class, and never a name', () => {
  const axes = [0, 0, 1, 2, 3, 4, 4, 4, 5];
  const rows = {
    texts: [...'abcdefghi'],
    vectors: fromRows(axes.map((axis) => [0, 1, 2, 3, 4, 5].map((other) => +(other === axis)))),
    labels: Int32Array.of(0, 0, 0, 0, 0, 1, 1, 1, 1),
  };
  expect(sparedTwins(rows, (row) => axes[row] !== 3)).toEqual([[0, 1], [2], [3], [5], [6], [7], [8]]);
});

it('interpolates the kernel function to the last bit or so', () => {
  const similarities = Float32Array.from({ length: 2001 }, (_, step) => step / 1000 - 1);
  const values = similarities.slice();
  toKernel(values, 2);
  expect(values.every((value, at) => Math.abs(value / Math.exp(2 * (similarities[at] - 1)) - 1) < 2e-7)).toBe(true);
});

it('takes a similarity that rounding has carried past 1 or −1 for that end', () => {
  const values = Float32Array.of(1.01, -1.01);
  toKernel(values, 2);
  expect([...values]).toEqual([1, Math.fround(Math.exp(-4))]);
});

it('finds the place of a key, however evenly the keys are spread', () => {
  const random = new Random(0);
  for (const [count, range] of [
    [0, 9],
    [1, 9],
    [50, 99],
    [3000, 2 ** 30],
  ]) {
    const keys = Int32Array.from(new Set(Array.from({ length: count }, () => random.below(range)))).sort();
    const asked = [0, 2 ** 30 - 1, ...keys, ...keys.map((key) => key + 1)];
    expect(asked.map((key) => placeOf(keys, key))).toEqual(asked.map((key) => keys.indexOf(key)));
  }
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
  const model = await fit(clusters(classOfRow, 1), classOfRow);
  expect(model.neighbourCounts).toEqual([5, 3, 2]);
});

it('solved in groups, answers nearly as solved whole', async () => {
  const classOfRow = [70, 20, 20, 20, 20, 20].flatMap((size, label) => Array(size).fill(label));
  const [training, queries] = [clusters([...classOfRow, 9, 9], 1), clusters([0, 1, 2, 3, 4, 5, 12], 2)];
  const groupSizes = { exactRows: 100, ownRows: 45, rivalRows: 60 };
  const [whole, grouped] = [await fit(training, classOfRow), await fit(training, classOfRow, { groupSizes })];
  expect(grouped.regressions.map(({ classes }) => classes.length)).toEqual([1, 2, 2, 1]);
  const [expected, actual] = [await openHead(whole, algebra)(queries), await openHead(grouped, algebra)(queries)];
  expect(actual.scores.data.every((score, at) => Math.abs(score - expected.scores.data[at]) < 0.1)).toBe(true);
  expect([0, 1, 2, 3, 4, 5].map((row) => argMax(rowOf(actual.scores, row)))).toEqual([0, 1, 2, 3, 4, 5]);
});

it("has the same similarities with a group's common n-grams in dense columns", async () => {
  const { vectors, ngrams } = clusters(
    Array.from({ length: 2000 }, (_, row) => row % 3),
    1,
  );
  const ofFirst = async (dense, index) =>
    (await similarities(sliceFeatures({ dense, sparse: ngrams }, 0, 3), dense, index, algebra)).data;
  const index = invert(ngrams);
  const expected = await ofFirst(vectors, index);
  const wider = takingFrequent(rowsOf(vectors), index);
  expect(wider.columns).toBeGreaterThan(vectors.columns);
  expect((await ofFirst(wider, index)).every((value, at) => Math.abs(value - expected[at]) < 1e-4)).toBe(true);
});

const judgeOf = (inputs) => async (head, held) =>
  rowsOf((await openHead(head, algebra)(pickInputs(inputs, held))).scores).map((scores, at) => ({
    row: held[at],
    scores,
  }));

it("judges each row by a head that lacks it, and never an intent's only row", async () => {
  const rows = { ...part(0, oracle.rows), labels, sources: Int32Array.from(Array(oracle.rows).keys()) };
  const { verdicts } = await crossValidate(
    rows,
    foldsForThreshold(rows, () => true, 0),
    judgeOf(rows),
    options,
    algebra,
  );
  expect(verdicts.map(({ row }) => row).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  const [first] = (await crossValidate(rows, [[0], [5]], judgeOf(rows), options, algebra)).verdicts;
  const without = await fit(part(1, oracle.rows), labels.subarray(1));
  expect(first.scores).toEqual((await openHead(without, algebra)(part(0, 1))).scores.data);
  expect(foldsOfAnswers(rows, [0, 1, 8, 9]).flat().sort()).toEqual([0, 1, 9]);
});

it('among many rows, judges folds by the final factorisation nearly as by heads of their own', async () => {
  const classOfRow = Array.from({ length: 3000 }, (_, row) => Math.floor(row / 150));
  const rows = { ...clusters(classOfRow, 1), labels: Int32Array.from(classOfRow) };
  const grouped = { ...options, groupSizes: { exactRows: 0, ownRows: 150, rivalRows: 50 } };
  const folds = [
    [3, 700, 2999],
    [4, 1500],
  ];
  const { head, verdicts } = await crossValidate(rows, folds, judgeOf(rows), grouped, algebra);
  const rest = [...classOfRow.keys()].filter((row) => !folds[0].includes(row));
  const own = await judgeOf(rows)(
    await fit(
      pickInputs(rows, rest),
      rest.map((row) => classOfRow[row]),
      grouped,
    ),
    folds[0],
  );
  const trained = await judgeOf(rows)(head, folds[0]);
  for (const [at, row] of folds[0].entries()) {
    const [shared, alone, seen] = [verdicts, own, trained].map((all) => all[at].scores[classOfRow[row]]);
    expect(Math.abs(shared - alone)).toBeLessThan((seen - alone) / 3);
  }
});
