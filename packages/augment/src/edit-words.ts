// The two cheap augmentations of ODIST's Table 3.
import { hashOf, Random } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { onlyNew, type Shifted } from './shifted.ts';

export interface EditOptions {
  /** The share of the words to change. Default 0.5. */
  share?: number;
  /** How many times to edit each source; repeats are dropped. Default 3. */
  tries?: number;
  /** Default 0. */
  seed?: number;
}

/** `order` holds the words' places, shuffled. The first `count` of them are those to change. */
type Edit = (words: string[], order: number[], count: number) => string[];

/**
 * Deletes half of each source's words, and leaves at least one.
 *
 * @example
 * deleteWords(['wake me at seven']); // [{ text: 'me seven', … }, …]
 */
export function deleteWords(sources: readonly string[], options: EditOptions = {}): Shifted[] {
  return editEach(sources, options, (words, order, count) => {
    const deleted = new Set(order.slice(0, Math.min(count, words.length - 1)));
    return words.filter((_, place) => !deleted.has(place));
  });
}

/**
 * Moves half of each source's words, and at least two, into each other's places.
 *
 * @example
 * reorderWords(['wake me at seven']); // [{ text: 'seven me at wake', … }, …]
 */
export function reorderWords(sources: readonly string[], options: EditOptions = {}): Shifted[] {
  return editEach(sources, options, (words, order, count) => {
    const moved = order.slice(0, Math.max(2, count));
    const reordered = [...words];
    for (const [turn, place] of moved.entries()) reordered[place] = words[moved[(turn + 1) % moved.length]];
    return reordered;
  });
}

function editEach(
  sources: readonly string[],
  { share = 0.5, tries = 3, seed = 0 }: EditOptions,
  edit: Edit,
): Shifted[] {
  if (!(share > 0 && share <= 1)) throw new InputError(`The share of words is above 0 and at most 1; got ${share}.`);
  return sources.flatMap((source) => {
    // A generator of its own keeps a source's edits free of the other sources.
    const random = new Random(Number.parseInt(hashOf([seed, source]).slice(0, 8), 16));
    const words = source.match(/\S+/g) ?? [];
    const edits = Array.from({ length: tries }, (): Shifted => {
      const text = edit(words, random.shuffle(words.keys()), Math.round(share * words.length)).join(' ');
      return { text, source, span: null, contradiction: null };
    });
    return onlyNew(edits, [source]);
  });
}
