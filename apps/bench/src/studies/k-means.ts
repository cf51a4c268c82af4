// The baseline of grouping, as scikit-learn's KMeans has it: greedy k-means++ starts, then Lloyd's steps.
import type { Random } from '@ood/core';
import { type Algebra, argMax, classMeans, dot, type Matrix, pickRows, rowsOf, sum } from '@ood/runtime/math';

const STARTS = 10;
const MOST_STEPS = 300;

/** [centres, rows] */
type DistancesFrom = (centres: Matrix) => Promise<Float32Array[]>;

interface Ending {
  clusters: number[];
  scatter: number;
}

/** Each row's cluster, from the start that ends with the least sum of squared distances. */
export async function kMeans(rows: Matrix, count: number, random: Random, algebra: Algebra): Promise<number[]> {
  const squares = rowsOf(rows).map((row) => dot(row, row));
  const distancesFrom: DistancesFrom = async (centres) => {
    const distances = rowsOf(await algebra.multiply(centres, rows, { transposeB: true }));
    for (const [index, centre] of rowsOf(centres).entries()) {
      const [own, square] = [distances[index], dot(centre, centre)];
      for (let row = 0; row < own.length; row++) own[row] = Math.max(0, square + squares[row] - 2 * own[row]);
    }
    return distances;
  };
  const ends: Ending[] = [];
  for (let start = 0; start < STARTS; start++)
    ends.push(await settle(rows, await firstCentres(rows, count, random, distancesFrom), distancesFrom));
  return ends[argMax(ends.map(({ scatter }) => -scatter))].clusters;
}

/** Each is the best of a few rows, which are drawn by their squared distance from the centres so far. */
async function firstCentres(
  rows: Matrix,
  count: number,
  random: Random,
  distancesFrom: DistancesFrom,
): Promise<Matrix> {
  const chosen = [random.below(rows.rows)];
  let [nearest] = await distancesFrom(pickRows(rows, chosen));
  while (chosen.length < count) {
    const drawn = Array.from({ length: 2 + Math.floor(Math.log(count)) }, () => draw(nearest, random));
    const outcomes = await distancesFrom(pickRows(rows, drawn));
    for (const own of outcomes) for (let row = 0; row < own.length; row++) own[row] = Math.min(own[row], nearest[row]);
    const best = argMax(outcomes.map((own) => -sum(own)));
    chosen.push(drawn[best]);
    nearest = outcomes[best];
  }
  return pickRows(rows, chosen);
}

function draw(weights: Float32Array, random: Random): number {
  let left = random.uniform() * sum(weights);
  for (let row = 0; row < weights.length; row++) {
    left -= weights[row];
    if (left < 0) return row;
  }
  return weights.length - 1;
}

async function settle(rows: Matrix, first: Matrix, distancesFrom: DistancesFrom): Promise<Ending> {
  let [centres, clusters] = [first, [] as number[]];
  for (let step = 1; ; step++) {
    const [next, least] = [new Array<number>(rows.rows), new Float32Array(rows.rows).fill(Infinity)];
    for (const [centre, own] of (await distancesFrom(centres)).entries())
      for (let row = 0; row < own.length; row++)
        if (own[row] < least[row]) [next[row], least[row]] = [centre, own[row]];
    if (step === MOST_STEPS || next.every((centre, row) => centre === clusters[row]))
      return { clusters: next, scatter: sum(least) };
    [centres, clusters] = [classMeans(rows, next, first.rows), next];
  }
}
