// A semi-Markov conditional random field (Sarawagi and Cohen 2004). A span's score for a slot is a sum over its words and
// its two neighbours, each in its role, and a word's score is linear in its vector and its features. Other words score 0.
import { placeOf } from '../head/inverted-index.ts';
import { toBytes } from '../math/byte-matrix.ts';
import { openProducts } from '../math/fixed-products.ts';
import { type Matrix, rowOf, zeros } from '../math/matrix.ts';
import { LENGTHS, ROLES, type Span, type StoredSlot, type Tagger } from './slot-data.ts';

export const INSIDE = 0;
export const FIRST = 1;
export const LAST = 2;
export const BEFORE = 3;
export const AFTER = 4;

export interface Sentence {
  vectors: Matrix;
  /** For each word, the places of its features in the tagger's index. */
  features: number[][];
  /** Those that its intent has. */
  slots: readonly number[];
}

export interface ScoredSpan extends Span {
  score: number;
}

/** The first row of a slot's weights. Those of slot −1 count for every slot. */
export const rowOfSlot = (slot: number): number => (slot + 1) * ROLES;

export function placesOf({ sparse }: Pick<Tagger, 'sparse'>, features: readonly number[][]): number[][] {
  return features.map((keys) => {
    const places: number[] = [];
    for (const key of keys) {
      const place = placeOf(sparse.keys, key);
      if (place >= 0) places.push(place);
    }
    return places;
  });
}

/** A slot's part of the dense weights: [size, roles]. */
function weightsOf({ columns, data }: Matrix, slot: number): Matrix {
  return {
    rows: columns,
    columns: ROLES,
    data: data.subarray(rowOfSlot(slot) * columns, rowOfSlot(slot + 1) * columns),
  };
}

/** The product of words' vectors with a slot's weights: [words, roles]. */
export type TimesWeights = (vectors: Matrix, slot: number) => Matrix;

/** [words, the tagger's rows]. Only the rows of the sentence's slots are whole. */
function scoreWords(
  { dense, sparse }: Tagger,
  times: TimesWeights,
  { vectors, features, slots }: Sentence,
): Float32Array {
  const width = dense.rows;
  const { starts, rows, values } = sparse;
  const scores = new Float32Array(vectors.rows * width);
  for (let word = 0, out = 0; word < vectors.rows; word++, out += width)
    for (const place of features[word])
      for (let at = starts[place], end = starts[place + 1]; at < end; at++) scores[out + rows[at]] += values[at];
  for (const slot of [-1, ...slots]) {
    const [{ data }, row] = [times(vectors, slot), rowOfSlot(slot)];
    for (let word = 0, out = 0; word < vectors.rows; word++, out += width)
      for (let role = 0; role < ROLES; role++)
        scores[out + row + role] += data[word * ROLES + role] + (slot < 0 ? 0 : scores[out + role]);
  }
  return scores;
}

/** Every span that scores above `least`, in the order of their ends. */
export function scoreSpans(
  tagger: Tagger,
  times: TimesWeights,
  sentence: Sentence,
  longest: number,
  least: number,
): ScoredSpan[] {
  const scores = scoreWords(tagger, times, sentence);
  const [width, words, lengths] = [tagger.dense.rows, sentence.vectors.rows, tagger.lengths.data];
  const spans: ScoredSpan[] = [];
  for (let end = 1; end <= words; end++)
    for (const slot of sentence.slots) {
      const row = rowOfSlot(slot);
      let sum = scores[(end - 1) * width + row + LAST] + (end < words ? scores[end * width + row + AFTER] : 0);
      for (let start = end - 1; start >= Math.max(0, end - longest); start--) {
        sum += scores[start * width + row + INSIDE];
        const length = Math.min(end - start, LENGTHS) - 1;
        const opening =
          scores[start * width + row + FIRST] + (start > 0 ? scores[(start - 1) * width + row + BEFORE] : 0);
        const score = sum + opening + lengths[length] + lengths[(slot + 1) * LENGTHS + length];
        if (score > least) spans.push({ slot, start, end, score });
      }
    }
  return spans;
}

/** A slot that was used makes a path's future dearer, so more than the best path is kept. */
const BEAM = 6;

/** Spans that do not overlap, as a chain from the last one. */
interface Path {
  score: number;
  last?: { span: Span; before: Path };
}

function hasSlot({ last }: Path, slot: number): boolean {
  return last !== undefined && (last.span.slot === slot || hasSlot(last.before, slot));
}

/** The best spans that do not overlap, in order. */
function bestSpans(spans: readonly ScoredSpan[], words: number, slots: readonly StoredSlot[]): Span[] {
  const beams: Path[][] = [[{ score: 0 }]];
  for (let end = 1, next = 0; end <= words; end++) {
    const paths = beams[end - 1].slice();
    for (; next < spans.length && spans[next].end === end; next++) {
      const span = spans[next];
      for (const before of beams[span.start]) {
        const score = before.score + span.score - (hasSlot(before, span.slot) ? slots[span.slot].repeatCost : 0);
        if (paths.length === BEAM && score <= paths[BEAM - 1].score) continue;
        let place = Math.min(paths.length, BEAM - 1);
        for (; place > 0 && paths[place - 1].score < score; place--) paths[place] = paths[place - 1];
        paths[place] = { score, last: { span, before } };
      }
    }
    beams.push(paths);
  }
  const best: Span[] = [];
  for (let { last } = beams[words][0]; last; { last } = last.before) best.push(last.span);
  return best.reverse();
}

/** Gives a sentence's spans. The weights no longer change, so their products can run in WebAssembly. */
export function openTagger(
  tagger: Tagger,
  slots: readonly StoredSlot[],
  longest: number,
): (sentence: Sentence) => Span[] {
  const weights = [-1, ...slots.keys()].map((slot) => weightsOf(tagger.dense, slot));
  const { ofMatrices } = openProducts(toBytes(zeros(0, 0)), weights);
  const times: TimesWeights = (vectors, slot) => {
    const products = zeros(vectors.rows, weights[slot + 1].columns);
    for (let word = 0; word < vectors.rows; word++)
      rowOf(products, word).set(ofMatrices[slot + 1](rowOf(vectors, word)));
    return products;
  };
  return (sentence) => bestSpans(scoreSpans(tagger, times, sentence, longest, 0), sentence.vectors.rows, slots);
}
