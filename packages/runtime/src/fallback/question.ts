import { groupBy } from '@ood/core/tally';
import type { Example } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { textKey } from '../examples/text-key.ts';
import { kernelOf } from '../kernel/kernel-state.ts';
import type { ModelData } from '../model/model-data.ts';
import type { Prediction } from '../policy/decide.ts';
import type { FallbackQuestion } from './fallback.ts';

/** Set by hand, for a prompt of under a thousand tokens: more examples for the likeliest intents than for the rest. */
const SHOWN = { likeliest: 3, ofLikely: 3, ofOthers: 1, outOfScope: 5 };
/** So many examples of a label are searched, which keeps a question under a millisecond. */
const MOST_SEARCHED = 500;

/** Each label's examples, with the words of each. */
export type Shelf = ReadonlyMap<string, { text: string; key: string; words: Set<string> }[]>;

const wordsOf = (key: string): Set<string> => new Set(key.match(/\p{sc=Han}|[\p{L}\p{N}]+/gu));

/** What a language model labelled or wrote is left out: shown its own readings of the scope, it would only keep to them. */
export function shelve(examples: readonly Example[]): Shelf {
  const ofPeople = examples.filter(({ by, origin }) => !by && origin !== 'written');
  return new Map(
    [...groupBy(ofPeople, ({ label }) => label)].map(([label, own]) => [
      label,
      own.slice(-MOST_SEARCHED).map(({ text }) => ({ text, key: textKey(text), words: wordsOf(textKey(text)) })),
    ]),
  );
}

const shelves = new WeakMap<ModelData, Shelf>();

function shelfOf(data: ModelData): Shelf {
  if (!shelves.has(data)) shelves.set(data, shelve(kernelOf(data)?.examples?.rows ?? []));
  return shelves.get(data) as Shelf;
}

/**
 * The question about a text, whose own label is never in it. The encoder's nearest examples come first, and then those that
 * share most of its words.
 */
export function questionFor(
  { text, nearest }: Pick<Prediction, 'text' | 'nearest'>,
  intents: readonly string[],
  data: ModelData,
  shelf: Shelf = shelfOf(data),
): FallbackQuestion {
  const key = textKey(text);
  const words = wordsOf(key);
  const mostAlike = (label: string, count: number): string[] =>
    (shelf.get(label) ?? [])
      .filter((example) => example.key !== key)
      .map((example) => {
        const shared = [...example.words].filter((word) => words.has(word)).length;
        const isNearest = nearest.some((near) => near.text === example.text);
        return { text: example.text, likeness: Number(isNearest) + shared / (1 + words.size + example.words.size) };
      })
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, count)
      .map((example) => example.text);
  const descriptions = new Map(data.descriptions);
  return {
    text,
    shortlist: intents.map((label, place) => ({
      label,
      description: descriptions.get(label) ?? null,
      examples: mostAlike(label, place < SHOWN.likeliest ? SHOWN.ofLikely : SHOWN.ofOthers),
    })),
    outOfScope: mostAlike(OUT_OF_SCOPE, SHOWN.outOfScope),
  };
}
