import { Random } from '@ood/core';
import { expect, it } from 'vitest';
import { cover, shareSettled } from './cover.ts';

it.each([0, 1, 2])('picks as working every gain out anew does (seed %i)', (seed) => {
  const random = new Random(seed);
  const rows = [...Array(40).keys()];
  const doubts = rows.map(() => random.uniform());
  const neighbours = rows.map((own) =>
    random
      .shuffle(rows.filter((row) => row !== own))
      .slice(0, 5)
      .map((row) => ({ row, similarity: random.uniform() })),
  );
  const share = (row, pick) =>
    row === pick ? 1 : shareSettled(neighbours[row].find((other) => other.row === pick)?.similarity ?? 0);
  const settled = (picks) =>
    rows.reduce((total, row) => total + doubts[row] * Math.max(...picks.map((pick) => share(row, pick))), 0);
  const picks = [3, 7];
  while (picks.length < rows.length)
    picks.push(
      rows.filter((row) => !picks.includes(row)).sort((a, b) => settled([...picks, b]) - settled([...picks, a]))[0],
    );
  expect(cover(neighbours, doubts, [3, 7], 100)).toEqual(picks.slice(2));
});
