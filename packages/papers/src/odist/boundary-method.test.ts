import { Random } from '@ood/core';
import { argMax, fromRows } from '@ood/runtime/math';
import { describe, expect, it } from 'vitest';
import { applyRule } from './boundary-method.ts';

describe('a score is 0 or more exactly where the papers reject', () => {
  const random = new Random(0);
  const draw = (rows, columns) =>
    Array.from({ length: rows }, () => Array.from({ length: columns }, () => random.normal()));
  const [points, logits, centroids] = [draw(500, 2), draw(500, 4), draw(4, 2)];
  const radii = Float64Array.of(0.3, 1.2, 0.7, 1);
  const ADDED = 3;
  const distances = (row, balls) =>
    centroids.slice(0, balls).map(([x, y]) => Math.hypot(points[row][0] - x, points[row][1] - y));
  const equation3 = (row) => (argMax(logits[row]) === ADDED ? null : argMax(logits[row]));
  const equation2 = (balls) => (row) => (distances(row, balls).every((d, j) => d >= radii[j]) ? null : equation3(row));
  const adb = (balls) => (row) => {
    const nearest = argMax(distances(row, balls).map((d) => -d));
    return nearest === ADDED || distances(row, balls)[nearest] >= radii[nearest] ? null : nearest;
  };

  it.each([
    [{}, equation3],
    [{ rule: 'odist', addedBall: true }, equation2(4)],
    [{ rule: 'odist', addedBall: false }, equation2(3)],
    [{ rule: 'adb', addedBall: true }, adb(4)],
    [{ rule: 'adb', addedBall: false }, adb(3)],
  ])('%j', async (options, paper) => {
    const boundaries = options.rule ? { centroids: fromRows(centroids), radii } : null;
    const scores = await applyRule({ intents: 3, boundaries }, options, {
      features: fromRows(points),
      logits: fromRows(logits),
    });
    const answers = scores.map(({ oodScore, classScores }) => (oodScore >= 0 ? null : argMax(classScores)));
    expect(answers).toEqual(points.map((_, row) => paper(row)));
    expect(new Set(answers).size).toBe(4);
  });
});
