import { type Matrix, rowOf } from '../math/matrix.ts';
import { dot } from '../math/vector.ts';
import type { InvertedIndex } from './inverted-index.ts';
import type { NgramWeights } from './ngram-weights.ts';

/** The rows' classes, which are in ascending order. Rows past the last label are out of scope. */
export interface Classes {
  labels: Int32Array;
  sizes: number[];
}

/** Keywords begin to count when they bind a class this strongly, relative to how its meaning does. */
const KEYWORDS_FROM = 0.75;
const LEAST_COHESION = 0.05;
/** What an n-gram that all classes share keeps of its weight. */
const PURITY_FLOOR = 0.1;

/** Calls back with each class among an n-gram's rows, and how many of them it has. */
function forEachClass(
  index: InvertedIndex,
  place: number,
  labels: Int32Array,
  visit: (label: number, rows: number) => void,
): void {
  const end = index.starts[place + 1];
  for (let at = index.starts[place]; at < end && index.rows[at] < labels.length; ) {
    const [first, label] = [at, labels[index.rows[at]]];
    while (at < end && labels[index.rows[at]] === label) at++;
    visit(label, at - first);
  }
}

const frequency = ({ starts }: InvertedIndex, place: number): number => starts[place + 1] - starts[place];

/**
 * From 0 to 1: how far the classes are held together by a keyword ("excel", "haskell") rather than by meaning. A class's
 * keyword strength is the chance that two of its rows share its best n-gram, times that n-gram's precision; its cohesion
 * is the mean cosine of two of its rows.
 */
export function keywordness(index: InvertedIndex, { labels, sizes }: Classes, means: Matrix): number {
  const pairs = sizes.map((size) => Math.max(1, size * (size - 1)));
  const strengths = sizes.map(() => 0);
  for (let place = 0; place < index.keys.length; place++) {
    const others = Math.max(1, frequency(index, place) - 1);
    forEachClass(index, place, labels, (label, rows) => {
      strengths[label] = Math.max(strengths[label], (((rows * (rows - 1)) / pairs[label]) * (rows - 1)) / others);
    });
  }
  const cohesions = sizes.map(
    (size, label) => (size ** 2 * dot(rowOf(means, label), rowOf(means, label)) - size) / pairs[label],
  );
  const shares = sizes.map((size) => (size - 1) / Math.max(1, labels.length - sizes.length));
  const ratio = dot(strengths, shares) / Math.max(LEAST_COHESION, dot(cohesions, shares));
  return Math.min(1, Math.max(0, ratio - KEYWORDS_FROM));
}

/** Inverse document frequency, times an n-gram's purity (how surely two of its rows share a class) to the power `keywords`. */
export function weighNgrams(index: InvertedIndex, labels: Int32Array, rows: number, keywords: number): NgramWeights {
  const weigh = (count: number, purity: number): number =>
    (Math.log((1 + rows) / (1 + count)) + 1) * (PURITY_FLOOR + purity) ** keywords;
  const weights = Float32Array.from(index.keys, (_, place) => {
    let agreeing = 0;
    forEachClass(index, place, labels, (_label, count) => {
      agreeing += count * (count - 1);
    });
    const count = frequency(index, place);
    // Dividing by count × (count − 1) would call an n-gram pure on the evidence of two rows.
    return weigh(count, agreeing / (count * (count + 3)));
  });
  return { keys: index.keys, weights, unseen: weigh(0, 0) };
}

/**
 * Among fewer rows the sparse product is quick anyway, and dense columns would only slow a single prediction. A native dense
 * product is about 150 times as quick for a pair of rows, so in a fit it pays for an n-gram that a twelfth of them have.
 */
export const FREQUENT = { ngrams: 160, fromRows: 2000, shareOfGroup: 1 / 12 };

export function frequentNgrams(index: InvertedIndex, rows: number): Int32Array {
  if (rows < FREQUENT.fromRows) return new Int32Array();
  const { keys } = index;
  const places = Int32Array.from(keys.keys()).sort((a, b) => frequency(index, b) - frequency(index, a) || a - b);
  return places
    .slice(0, FREQUENT.ngrams)
    .map((place) => keys[place])
    .sort();
}
