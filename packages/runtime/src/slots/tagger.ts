// A semi-Markov conditional random field (Sarawagi and Cohen 2004). A span's score for a slot is a sum over its words and
// its two neighbours, each in its role, and a word's score is linear in its vector and its features. Other words score 0.
import { placeOf } from '../head/inverted-index.ts';
import type { Matrix } from '../math/matrix.ts';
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

export const placesOf = ({ sparse }: Pick<Tagger, 'sparse'>, features: readonly number[][]): number[][] =>
  features.map((keys) => keys.map((key) => placeOf(sparse.keys, key)).filter((place) => place >= 0));

/** [words, the tagger's rows]. Only the rows of the sentence's slots are whole. */
function scoreWords({ dense, sparse }: Tagger, { vectors, features, slots }: Sentence): Float32Array {
  const { rows: width, columns: size, data: weights } = dense;
  const { starts, rows, values } = sparse;
  const { data } = vectors;
  const scores = new Float32Array(vectors.rows * width);
  for (let word = 0; word < vectors.rows; word++) {
    const out = word * width;
    for (let place = -1; place < slots.length; place++) {
      const row = place < 0 ? 0 : rowOfSlot(slots[place]);
      // The roles are taken together, so that a value once loaded is used five times.
      let inside = 0;
      let first = 0;
      let last = 0;
      let before = 0;
      let after = 0;
      for (
        let i = (word * size) | 0, end = (i + size) | 0, at = (row * size) | 0;
        i < end;
        i++, at = (at + ROLES) | 0
      ) {
        const value = data[i];
        inside += value * weights[at];
        first += value * weights[(at + 1) | 0];
        last += value * weights[(at + 2) | 0];
        before += value * weights[(at + 3) | 0];
        after += value * weights[(at + 4) | 0];
      }
      scores.set([inside, first, last, before, after], out + row);
    }
    for (const place of features[word])
      for (let at = starts[place], end = starts[place + 1]; at < end; at++) scores[out + rows[at]] += values[at];
    for (const slot of slots)
      for (let role = 0; role < ROLES; role++) scores[out + rowOfSlot(slot) + role] += scores[out + role];
  }
  return scores;
}

/** Every span that scores above `least`, in the order of their ends. */
export function scoreSpans(tagger: Tagger, sentence: Sentence, longest: number, least: number): ScoredSpan[] {
  const scores = scoreWords(tagger, sentence);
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

/** The best spans that do not overlap, in order. */
export function tag(tagger: Tagger, sentence: Sentence, slots: readonly StoredSlot[], longest: number): Span[] {
  const beams: { score: number; spans: Span[] }[][] = [[{ score: 0, spans: [] }]];
  const spans = scoreSpans(tagger, sentence, longest, 0);
  for (let [end, next] = [1, 0]; end <= sentence.vectors.rows; end++) {
    const paths = [...beams[end - 1]];
    for (; spans[next]?.end === end; next++) {
      const { score, ...span } = spans[next];
      for (const path of beams[span.start]) {
        const cost = path.spans.some(({ slot }) => slot === span.slot) ? slots[span.slot].repeatCost : 0;
        paths.push({ score: path.score + score - cost, spans: [...path.spans, span] });
      }
    }
    beams.push(paths.sort((a, b) => b.score - a.score).slice(0, BEAM));
  }
  return beams[sentence.vectors.rows][0].spans;
}
