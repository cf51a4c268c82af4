/** Part of a text, by the offsets that `slice` takes. */
export interface Span {
  start: number;
  end: number;
}

/** A sentence made from another, so as to mean something else. */
export interface Shifted {
  text: string;
  source: string;
  /** The part of the source that was masked. Null where words were deleted or reordered. */
  span: Span | null;
  /** The filter's probability that the text contradicts its source. Null where no filter was asked. */
  contradiction: number | null;
}

/** Texts with the same gist differ only in case, spacing and punctuation. */
const gistOf = (text: string): string => text.toLowerCase().replace(/[\s\p{P}]+/gu, '');

/**
 * Drops the sentences that are empty, are one of the `known` texts, or repeat an earlier one.
 *
 * @example
 * onlyNew([{ text: 'Hi!' }, { text: 'bye' }, { text: 'Bye.' }], ['hi']); // [{ text: 'bye' }]
 */
export function onlyNew<Item extends { text: string }>(sentences: readonly Item[], known: readonly string[]): Item[] {
  const seen = new Set(['', ...known.map(gistOf)]);
  return sentences.filter(({ text }) => !seen.has(gistOf(text)) && seen.add(gistOf(text)));
}
