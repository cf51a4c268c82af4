import { InputError, OodError } from '@ood/core/errors';
import type { Example } from '@ood/data';
import { type BackendOptions, DEFAULT_FILTER } from '@ood/models';
import { chooseSources, MAX_SOURCE_LENGTH } from './choose-sources.ts';
import { deleteWords, reorderWords } from './edit-words.ts';
import { fill } from './fill.ts';
import { filter } from './filter.ts';
import { DEFAULT_SOURCES } from './options.ts';
import { replaceSpans } from './replace-spans.ts';
import { onlyNew, type Shifted } from './shifted.ts';

export const AUGMENT_KINDS = ['span-replace', 'word-delete', 'word-reorder'] as const;
export type AugmentKind = (typeof AUGMENT_KINDS)[number];

export interface AugmentOptions extends BackendOptions {
  /** Default `span-replace`. */
  kind?: AugmentKind;
  /** How many examples of each intent to start from. Default 10. */
  sources?: number | 'all';
  /** The BART model that fills the masks: a Hub id, or a folder. */
  filler?: string;
  /** The model that looks for contradictions, or `none` to keep every fill. */
  filter?: string;
  /** Picks the words to delete or reorder. Span replacement has nothing random in it. */
  seed?: number;
}

/**
 * Makes out-of-scope examples from examples of known intents. None of them is one of those examples. It throws where it
 * would give none at all.
 *
 * @example
 * const shifted = await augment(await readExamples('intents.csv'), { sources: 5 });
 */
export async function augment(examples: readonly Example[], options: AugmentOptions = {}): Promise<Shifted[]> {
  const { kind = 'span-replace', sources: budget = DEFAULT_SOURCES, filter: judge = DEFAULT_FILTER, seed } = options;
  if (!AUGMENT_KINDS.includes(kind)) throw InputError.unknown('kind', kind, AUGMENT_KINDS);
  if (budget !== 'all' && !(Number.isInteger(budget) && budget >= 1)) {
    throw new InputError(`The number of sources is a whole number from 1 up, or "all"; got ${budget}.`);
  }
  const sources = chooseSources(examples, budget === 'all' ? Infinity : budget);
  if (sources.length === 0) {
    throw new InputError(
      `No example can be shifted: that takes two words or more, and at most ${MAX_SOURCE_LENGTH} characters.`,
    );
  }

  let judged = 0;
  const made =
    kind === 'span-replace'
      ? await replaceSpans(sources, {
          fill: (masked) => fill(masked, { ...options, model: options.filler }),
          filter:
            judge === 'none'
              ? null
              : (pairs) => {
                  judged = pairs.length;
                  return filter(pairs, { ...options, model: judge });
                },
        })
      : (kind === 'word-delete' ? deleteWords : reorderWords)(sources, { seed });
  const shifted = onlyNew(
    made,
    examples.map(({ text }) => text),
  );
  if (shifted.length > 0) return shifted;
  const cause =
    judged > 0 && made.length === 0
      ? `The filter kept none of the ${judged} sentences made from ${sources.length} sources. Try more sources, or another filter`
      : `From ${sources.length} sources, ${kind} made nothing that is not among the examples already. Try more sources`;
  throw new OodError(`There are no shifted sentences. ${cause}.`);
}
