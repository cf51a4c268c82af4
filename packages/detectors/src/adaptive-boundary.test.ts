import { Random } from '@ood/core';
import { fromRows } from '@ood/runtime/math';
import { expect, it } from 'vitest';
import { adaptiveBoundary } from './adaptive-boundary.ts';
import { learnRadii } from './learn-radii.ts';

it.each([6, 3000])("the radii of %i rows settle at their classes' median distances", (rows) => {
  // The distances are skewed, so their means are well above their medians, which are 2 and 20.
  const labels = Array.from({ length: rows }, (_, row) => row % 2);
  const distances = labels.map((label, row) => (label ? 20 : 2) * 4 ** ((4 * (row >> 1)) / (rows - 2) - 1));
  const radii = learnRadii({ distances, labels, classes: 2, seed: 0 });
  expect([...radii].map((radius, label) => radius / [2, 20][label])).toEqual([
    expect.closeTo(1, 1),
    expect.closeTo(1, 1),
  ]);
});

it('keeps the last radii of the greatest merit, and stops ten epochs later', () => {
  const seen = [];
  const merit = (radii) => [1, 3, 3][seen.push(radii) - 1] ?? 2;
  expect(learnRadii({ distances: [5, 9], labels: [0, 1], classes: 2, seed: 0, merit })).toBe(seen[2]);
  expect(seen).toHaveLength(13);
});

it('turns half of a class away on clean features, and few when the radii come from noisy ones', async () => {
  const random = new Random(0);
  const labels = Array.from({ length: 400 }, (_, row) => row % 2);
  const cloud = (spread) =>
    fromRows(labels.map((label) => Array.from({ length: 20 }, () => 9 * label + spread * random.normal())));
  const rejected = async (noisy) => {
    const detector = adaptiveBoundary();
    const { scores } = await detector.score(await detector.fit({ labels, features: cloud(1), noisy }), cloud(1));
    return scores.filter((score) => score >= 0).length / scores.length;
  };
  expect(Math.abs((await rejected()) - 0.5)).toBeLessThan(0.1);
  expect(await rejected({ labels, features: cloud(1.3) })).toBeLessThan(0.1);
});

it("tests the nearest centroid's ball, or every ball", async () => {
  const boundaries = { centroids: fromRows([[0], [10]]), radii: Float64Array.of(2, 8) };
  const scoresOf = async (ball) => [
    ...(await adaptiveBoundary({ ball }).score(boundaries, fromRows([[1], [4], [18]]))).scores,
  ];
  expect(await scoresOf('nearest')).toEqual([-0.5, 1, 0]);
  expect(await scoresOf('any')).toEqual([-0.5, -0.25, 0]);
});
