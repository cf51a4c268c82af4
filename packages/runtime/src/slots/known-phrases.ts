import { type InvertedIndex, invert, placeOf } from '../head/inverted-index.ts';
import type { Span } from './slot-data.ts';
import { extendKey, type Word } from './split-words.ts';

/** From each slot's phrases, as keys and with repeats. A value is how often the phrase was marked. */
export function indexPhrases(keysOfSlots: readonly (readonly number[])[]): InvertedIndex {
  return invert(
    keysOfSlots.map((keys) => {
      const counts = new Map<number, number>();
      for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
      return { keys: Int32Array.from(counts.keys()), values: Float32Array.from(counts.values()) };
    }),
  );
}

/** The runs of words that examples mark. An example's `own` marks do not count, since a new text has none. */
export function findKnown(
  words: readonly Word[],
  index: InvertedIndex,
  longest: number,
  own: readonly Span[] = [],
): Span[] {
  const found: Span[] = [];
  for (let start = 0; start < words.length; start++)
    for (let end = start + 1, key = 0; end <= Math.min(words.length, start + longest); end++) {
      key = extendKey(key, words[end - 1].form);
      const place = placeOf(index.keys, key);
      if (place < 0) continue;
      for (let at = index.starts[place]; at < index.starts[place + 1]; at++) {
        const slot = index.rows[at];
        const isOwn = own.some((span) => span.slot === slot && span.start === start && span.end === end);
        if (index.values[at] > Number(isOwn)) found.push({ slot, start, end });
      }
    }
  return found;
}
