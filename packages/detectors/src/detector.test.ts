import { deserialize, serialize } from 'node:v8';
import { fromRows } from '@ood/runtime/math';
import { describe, expect, it } from 'vitest';
import oracle from './fixtures/oracle.json' with { type: 'json' };
import * as all from './index.ts';

const DETECTORS = {
  msp: all.maxSoftmax(),
  'msp at 1000': all.maxSoftmax({ temperature: 1000 }),
  'kl uniform': all.reverseKl({ from: 'uniform' }),
  'kl prior': all.reverseKl({ from: 'prior' }),
  entropy: all.entropy(),
  energy: all.energy(),
  'max logit': all.maxLogit(),
  'likelihood ratio': all.likelihoodRatio(),
  'added class': all.addedClass(),
  'boundary nearest': all.adaptiveBoundary(),
  'boundary any': all.adaptiveBoundary({ ball: 'any' }),
  mahalanobis: all.mahalanobis(),
  'msp from a half': all.maxSoftmax({ threshold: 0.5 }),
  'lof with contamination': all.localOutlierFactor({ neighbours: 7, contamination: 0.05 }),
  doc: all.sigmoidThresholds(),
  openmax: all.openMax(),
  ...Object.fromEntries(
    ['euclidean', 'cosine', 'manhattan'].map((metric) => [
      `lof ${metric}`,
      all.localOutlierFactor({ neighbours: 7, metric }),
    ]),
  ),
  ...Object.fromEntries(
    all.METRICS.map((metric) => [`knn ${metric}`, all.nearestNeighbour({ neighbours: 3, metric })]),
  ),
};

/** A row that is plainly in domain, and one that is plainly not. */
const EXTREMES = {
  logits: [
    [9, 0, 0],
    [0.1, 0, 0],
  ],
  features: [
    [3, 0, 0],
    [-30, -40, -5],
  ],
  likelihoods: [
    [-5, -20],
    [-40, -20],
  ],
};

const training = { labels: oracle.labels, features: fromRows(oracle.features) };
const rows = fromRows(oracle.rows);

describe.each(Object.entries(DETECTORS))('%s', async (name, detector) => {
  const fitted = await detector.fit(training);
  const { scores } = await detector.score(fitted, rows);

  it('agrees with scikit-learn or SciPy', () => {
    // Learned radii come only near the medians, and any radius between the two middle distances is as good.
    const tolerance = (score) =>
      name.startsWith('boundary') ? 0.15 * (score + 1) : /mahalanobis|openmax/.test(name) ? 5e-5 : 5e-8;
    for (const [row, score] of oracle.scores[name].entries())
      expect(Math.abs(scores[row] - score)).toBeLessThan(tolerance(score));
  });

  it('scores higher out of domain', async () => {
    const [inside, outside] = (await detector.score(fitted, fromRows(EXTREMES[detector.reads]))).scores;
    expect(outside).toBeGreaterThan(inside);
  });

  it('fits the same again, and answers the same after being stored', async () => {
    expect(await detector.fit(training)).toEqual(fitted);
    expect((await detector.score(deserialize(serialize(fitted)), rows)).scores).toEqual(scores);
  });

  it('scores a row alone as in a batch', async () => {
    for (const [index, row] of oracle.rows.entries()) {
      expect(Math.abs((await detector.score(fitted, fromRows([row]))).scores[0] - scores[index])).toBeLessThan(1e-5);
    }
    expect((await detector.score(fitted, fromRows([]))).scores).toHaveLength(0);
  });

  it('fits one row a class, and rows that are all the same', async () => {
    for (const labels of [
      [0, 1, 2],
      [0, 0, 1, 1, 2],
    ]) {
      const few = await detector.fit({ labels, features: fromRows(labels.map(() => [1, 2, 3])) });
      expect((await detector.score(few, rows)).scores.every(Number.isFinite)).toBe(true);
    }
  });

  it('refuses empty, one-class and NaN input', async () => {
    await expect(detector.fit({ labels: [], features: fromRows([]) })).rejects.toThrow('no training rows');
    await expect(detector.fit({ labels: [0, 0], features: fromRows([[1], [2]]) })).rejects.toThrow(
      'at least two classes',
    );
    await expect(detector.fit({ labels: [0, 1], features: fromRows([[1], [Number.NaN]]) })).rejects.toThrow(
      'NaN in row 1',
    );
    await expect(detector.score(fitted, fromRows([[0, Number.NaN, 0]]))).rejects.toThrow('NaN in row 0');
  });
});

it('msp keeps confident rows apart, where 1 − max softmax would round them to 0', async () => {
  const [sure, surer] = (
    await all.maxSoftmax().score(
      null,
      fromRows([
        [50, 0],
        [60, 0],
      ]),
    )
  ).scores;
  expect(sure).toBeGreaterThan(surer);
});

it.each(['mahalanobis', 'knn cosine'])('%s names the class', async (name) => {
  const detector = DETECTORS[name];
  const { classScores } = await detector.score(await detector.fit(training), fromRows([[0, 3, 0]]));
  expect(classScores.data.indexOf(Math.max(...classScores.data))).toBe(1);
});
