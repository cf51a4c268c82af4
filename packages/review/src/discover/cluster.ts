import {
  type Algebra,
  argMax,
  classMeans,
  dot,
  type Matrix,
  normaliseRows,
  rowOf,
  rowsOf,
  zeros,
} from '@ood/runtime/math';
import type { Lexicon } from '@ood/runtime/similarity';
import { findNeighbourhood } from '../log/neighbourhood.ts';
import type { Embedded } from '../log/score-log.ts';
import { cut, hierarchy, type Merge } from './hierarchy.ts';
import { smooth } from './smooth.ts';

export const MAX_GROUPS = 500;
// The steps and their constants were chosen on rows that the study `groups` does not report.
/** The counts that are tried grow by this factor, up to one group for so many texts. */
const TRIED = { growth: 1.2, textsAGroup: 4 };
/** Of the counts whose silhouette is within this share of the best, the lowest is taken. */
const NEARLY = 0.03;
const SETTLING_STEPS = 8;
/** In an uneven log the mean is mostly the commonest intent, which taking all of it away would scatter. */
const SHARE_OF_MEAN = 0.5;

/** Each text's cluster, from 0, and the weights of n-grams that found them. With no count, it finds one. */
export async function cluster(
  { texts, vectors }: Embedded,
  count: number | undefined,
  algebra: Algebra,
): Promise<{ clusters: Int32Array; lexicon: Lexicon }> {
  const centred = centre(vectors);
  const { neighbours, lexicon } = await findNeighbourhood({ texts, vectors: centred }, 2, algebra);
  const smoothed = smooth(centred, neighbours);
  // Smoothing alone would blend small intents that are each other's neighbours.
  const places = sideBySide(smoothed, centred);
  const merges = hierarchy(await algebra.multiply(places, places, { transposeB: true }));
  const chosen = count ?? (await chooseCount(merges, [centred, smoothed], algebra));
  return { clusters: await settle(places, cut(merges, Math.min(chosen, vectors.rows)), algebra), lexicon };
}

/** What all the texts share tells none of them apart. */
function centre(vectors: Matrix): Matrix {
  const { data: mean } = classMeans(vectors, new Int32Array(vectors.rows), 1);
  return normaliseRows({
    ...vectors,
    data: vectors.data.map((value, at) => value - SHARE_OF_MEAN * mean[at % vectors.columns]),
  });
}

function sideBySide(left: Matrix, right: Matrix): Matrix {
  const joined = zeros(left.rows, left.columns + right.columns);
  for (const [row, values] of rowsOf(joined).entries()) {
    values.set(rowOf(left, row));
    values.set(rowOf(right, row), left.columns);
  }
  return normaliseRows(joined);
}

/** The smoothed view alone would split a large log ever further, and the plain one alone a small log. */
async function chooseCount(merges: readonly Merge[], views: Matrix[], algebra: Algebra): Promise<number> {
  const most = Math.min(MAX_GROUPS, Math.max(2, (merges.length + 1) / TRIED.textsAGroup));
  const tried: { count: number; merit: number }[] = [];
  for (let count = 2; count <= Math.min(most, merges.length); count = Math.ceil(count * TRIED.growth)) {
    const clusters = cut(merges, count);
    let merit = 0;
    for (const view of views) merit += await silhouette(view, clusters, count, algebra);
    tried.push({ count, merit });
  }
  const best = Math.max(...tried.map(({ merit }) => merit));
  return tried.find(({ merit }) => merit >= best - NEARLY * Math.abs(best))?.count ?? 1;
}

/** Rousseeuw's (1987) mean silhouette, by cosine distance, of rows of length 1. */
export async function silhouette(rows: Matrix, clusters: Int32Array, count: number, algebra: Algebra): Promise<number> {
  const sizes = new Int32Array(count);
  for (const own of clusters) sizes[own]++;
  const closeness = await algebra.multiply(rows, classMeans(rows, clusters, count), { transposeB: true });
  let total = 0;
  for (const [row, values] of rowsOf(closeness).entries()) {
    const own = clusters[row];
    if (sizes[own] === 1) continue;
    const inside = 1 - (sizes[own] * values[own] - dot(rowOf(rows, row), rowOf(rows, row))) / (sizes[own] - 1);
    values[own] = -Infinity;
    const outside = 1 - values[argMax(values)];
    total += (outside - inside) / Math.max(inside, outside, 1e-6);
  }
  return total / rows.rows;
}

/** Steps of k-means mend what the hierarchy decided too early. They stop before a cluster would be emptied. */
async function settle(places: Matrix, start: Int32Array, algebra: Algebra): Promise<Int32Array> {
  const count = new Set(start).size;
  let clusters = start;
  for (let step = 0; step < SETTLING_STEPS; step++) {
    const centres = normaliseRows(classMeans(places, clusters, count));
    const next = Int32Array.from(rowsOf(await algebra.multiply(places, centres, { transposeB: true })), argMax);
    if (new Set(next).size < count) break;
    clusters = next;
  }
  return clusters;
}
