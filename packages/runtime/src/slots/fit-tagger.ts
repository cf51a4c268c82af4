// Stochastic gradient descent on the tagger's log likelihood. Its time grows no faster than the words do.
import { Random } from '@ood/core/random';
import type { Listeners } from '../checks/check-options.ts';
import type { InvertedIndex } from '../head/inverted-index.ts';
import { type Matrix, zeros } from '../math/matrix.ts';
import { LENGTHS, ROLES, type Span, type Tagger } from './slot-data.ts';
import {
  AFTER,
  BEFORE,
  FIRST,
  INSIDE,
  LAST,
  placesOf,
  rowOfSlot,
  type ScoredSpan,
  type Sentence,
  scoreSpans,
  type TimesWeights,
} from './tagger.ts';
import { GENERAL_FEATURES } from './word-features.ts';

/** Its `features` are keys, and its spans are in words. */
export interface MarkedSentence extends Sentence {
  spans: Span[];
}

// These were chosen on SNIPS's validation rows, with 10 and 70 examples an intent.
/** A few rows are passed over more often, to make about `steps` steps. */
const EPOCHS = { least: 4, most: 12, steps: 6000 };
/** The first step's size, which falls evenly to 0. That of a vector's weights depends on the role, and the shared ones move less. */
const STEP = { sparse: 0.03, dense: [1.2, 0.8, 0.8, 0.25, 0.25], shared: 0.25 };
const DROPPED = 0.45;
/** A slot with few marks is found too seldom, so its spans gain up to `most`, and half of that with `marks` marks. */
const BOOST = { most: 2, marks: 6 };
/** A smaller share of a gradient is not worth its time. */
const NEGLIGIBLE = 0.002;

export async function fitTagger(
  marked: readonly MarkedSentence[],
  { slots, longest, seed }: { slots: number; longest: number; seed: number },
  { onProgress, signal }: Listeners,
): Promise<Tagger> {
  const tagger = {
    dense: zeros(rowOfSlot(slots), marked[0].vectors.columns),
    sparse: chooseEntries(marked),
    lengths: zeros(slots + 1, LENGTHS),
  };
  const sentences = marked.map((sentence) => ({ ...sentence, features: placesOf(tagger, sentence.features) }));
  const times = timesChanging(tagger.dense);
  const random = new Random(seed);
  const epochs = Math.min(EPOCHS.most, Math.max(EPOCHS.least, Math.round(EPOCHS.steps / sentences.length)));
  let left = epochs * sentences.length;
  for (let epoch = 0; epoch < epochs; epoch++) {
    onProgress?.({ step: 'Learning slots', done: epoch, total: epochs });
    for (const whole of random.shuffle(sentences)) {
      const sentence = withDropout(whole, random);
      const spans = scoreSpans(tagger, times, sentence, longest, -Infinity);
      descend(tagger, sentence, errorsOf(spans, sentence), left-- / (epochs * sentences.length));
    }
    // A signal can fire only between tasks.
    if (signal) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  const marks = new Int32Array(slots);
  for (const { spans } of marked) for (const { slot } of spans) marks[slot]++;
  for (let at = 0; at < slots * LENGTHS; at++)
    tagger.lengths.data[LENGTHS + at] += (BOOST.most * BOOST.marks) / (BOOST.marks + marks[Math.floor(at / LENGTHS)]);
  return tagger;
}

/** Reads the weights where they lie, since every step changes them. */
export function timesChanging({ columns: size, data: weights }: Matrix): TimesWeights {
  return ({ rows, data }, slot) => {
    const product = zeros(rows, ROLES);
    for (let word = 0; word < rows; word++) {
      // The roles are taken together, so that a value once loaded is used five times.
      let inside = 0;
      let first = 0;
      let last = 0;
      let before = 0;
      let after = 0;
      let at = (rowOfSlot(slot) * size) | 0;
      for (let i = (word * size) | 0, end = (i + size) | 0; i < end; i++, at = (at + ROLES) | 0) {
        const value = data[i];
        inside += value * weights[at];
        first += value * weights[(at + 1) | 0];
        last += value * weights[(at + 2) | 0];
        before += value * weights[(at + 3) | 0];
        after += value * weights[(at + 4) | 0];
      }
      product.data.set([inside, first, last, before, after], word * ROLES);
    }
    return product;
  };
}

/** Calls `visit` for each word that counts towards a span's score. */
function eachRole({ start, end }: Span, words: number, visit: (word: number, role: number) => void): void {
  for (let word = start; word < end; word++) visit(word, INSIDE);
  visit(start, FIRST);
  visit(end - 1, LAST);
  if (start > 0) visit(start - 1, BEFORE);
  if (end < words) visit(end, AFTER);
}

/** A feature has the shared weights and those of the marks that it was seen with. The general ones have all. */
function chooseEntries(marked: readonly MarkedSentence[]): InvertedIndex {
  const entries = new Map<number, Set<number>>();
  const rowsOf = (slot: number): number[] => Array.from({ length: ROLES }, (_, role) => rowOfSlot(slot) + role);
  for (const { features, spans, slots } of marked) {
    const all = slots.flatMap(rowsOf);
    for (const keys of features)
      for (const [place, key] of keys.entries()) {
        const rows = entries.get(key) ?? new Set(rowsOf(-1));
        entries.set(key, rows);
        if (place < GENERAL_FEATURES) for (const row of all) rows.add(row);
      }
    for (const span of spans)
      eachRole(span, features.length, (word, role) => {
        for (const key of features[word]) entries.get(key)?.add(rowOfSlot(span.slot) + role);
      });
  }
  const keys = Int32Array.from(entries.keys()).sort();
  const starts = new Int32Array(keys.length + 1);
  const rows: number[] = [];
  for (const [place, key] of keys.entries())
    starts[place + 1] = rows.push(...[...(entries.get(key) as Set<number>)].sort((a, b) => a - b));
  return { keys, starts, rows: Int32Array.from(rows), values: new Float32Array(rows.length) };
}

/** New texts have new words, so the tagger must also do without each feature. */
function withDropout(sentence: MarkedSentence, random: Random): MarkedSentence {
  const features = sentence.features.map((places) =>
    places.filter((_, at) => at < GENERAL_FEATURES || random.uniform() >= DROPPED),
  );
  return { ...sentence, features };
}

const logAdd = (a: number, b: number): number => {
  const gap = Math.abs(a - b);
  return Math.max(a, b) + (gap > 20 ? 0 : Math.log1p(Math.exp(-gap)));
};

/** The gradient by each span's score: 1 for a marked span, less the span's chance, by the forward-backward algorithm. */
export function errorsOf(
  spans: readonly ScoredSpan[],
  sentence: Pick<MarkedSentence, 'features' | 'spans'>,
): ScoredSpan[] {
  const words = sentence.features.length;
  const [forward, backward] = [new Float64Array(words + 1), new Float64Array(words + 1).fill(-Infinity)];
  for (let [end, next] = [1, 0]; end <= words; end++)
    for (forward[end] = forward[end - 1]; spans[next]?.end === end; next++)
      forward[end] = logAdd(forward[end], forward[spans[next].start] + spans[next].score);
  backward[words] = 0;
  const errors = sentence.spans.map((span) => ({ ...span, score: 1 }));
  for (let [end, next] = [words, spans.length - 1]; end > 0; end--) {
    backward[end - 1] = logAdd(backward[end - 1], backward[end]);
    for (; spans[next]?.end === end; next--) {
      const { slot, start, score } = spans[next];
      backward[start] = logAdd(backward[start], score + backward[end]);
      const logChance = forward[start] + score + backward[end] - forward[words];
      if (logChance > -12) errors.push({ slot, start, end, score: -Math.exp(logChance) });
    }
  }
  return errors;
}

function descend({ dense, sparse, lengths }: Tagger, sentence: Sentence, errors: ScoredSpan[], pace: number): void {
  const { rows: width, columns: size, data: weights } = dense;
  const { vectors, features, slots } = sentence;
  const gradient = new Float32Array(vectors.rows * width);
  for (const error of errors) {
    const { slot, start, end, score } = error;
    eachRole(error, vectors.rows, (word, role) => {
      gradient[word * width + rowOfSlot(slot) + role] += score;
      gradient[word * width + role] += STEP.shared * score;
    });
    for (const row of [0, slot + 1])
      lengths.data[row * LENGTHS + Math.min(end - start, LENGTHS) - 1] += pace * STEP.sparse * score;
  }
  const { starts, rows, values } = sparse;
  const { data } = vectors;
  const sparseStep = pace * STEP.sparse;
  for (let word = 0; word < vectors.rows; word++) {
    const own = gradient.subarray(word * width, (word + 1) * width);
    for (const slot of [-1, ...slots])
      for (let role = 0, row = rowOfSlot(slot); role < ROLES; role++) {
        if (Math.abs(own[row + role]) < NEGLIGIBLE) continue;
        const step = pace * STEP.dense[role] * own[row + role];
        for (let i = word * size, end = i + size, at = row * size + role; i < end; i++, at += ROLES)
          weights[at] += step * data[i];
      }
    for (const place of features[word])
      for (let at = starts[place], end = starts[place + 1]; at < end; at++) values[at] += sparseStep * own[rows[at]];
  }
}
