import type { Encoder } from '../encoder/encoder.ts';
import { rowsOf } from '../math/matrix.ts';
import { dot, sum } from '../math/vector.ts';
import type { Dictionary } from './dictionary.ts';
import { hasWord } from './word-filter.ts';
import { unpackWords } from './words.ts';

// Model-written. The encoder finds other names by their likeness to these.
const FIRST_NAMES = unpackWords(
  'john james robert michael david thomas tom peter paul george jack sam ben joe mike chris alex steve bob mark bill ' +
    'mary sarah emily jessica laura anna lisa kate jane susan julia olivia alice grace amy rachel ' +
    'ahmed ali fatima priya raj wei yuki carlos maria luca ivan olga hans pierre kwame',
);
const OTHER_NAMES = unpackWords(
  'london paris tokyo texas boston spain india canada europe english french monday friday january august christmas ' +
    'google amazon netflix spotify visa mastercard paypal iphone android windows excel slack python java oracle ' +
    'toyota nike premium gold plus account wifi app online okay pizza jazz euro bitcoin',
);
/** A word's likeness to a list is the mean of so many of its greatest cosines. */
const NEAREST = 3;
/** A name must be this much more like the first names than like the others. */
const LEAD = 0.05;
const MOST_WORDS = 400;

/** The words of the texts that are people's first names, as they are written there. */
export async function findPeople(
  texts: readonly string[],
  { filter }: Dictionary,
  encoder: Pick<Encoder, 'embed'>,
): Promise<Set<string>> {
  const [people, doubtful] = [new Set<string>(), new Set<string>()];
  for (const text of texts) {
    for (const { 0: word, index } of text.matchAll(/\p{L}{3,}/gu)) {
      const lower = word.toLowerCase();
      const hasCapital = /^\p{Lu}\p{Ll}+$/u.test(word);
      // "Mark" and "Bill" are words too, unless a capital inside the text says otherwise.
      if (hasWord(filter, lower) && !(hasCapital && index > 0)) continue;
      if (FIRST_NAMES.includes(lower)) people.add(word);
      else if (hasCapital && !hasWord(filter, lower)) doubtful.add(word);
    }
  }
  const words = [...doubtful].slice(0, MOST_WORDS);
  if (words.length === 0) return people;
  const vectors = rowsOf((await encoder.embed([...FIRST_NAMES, ...OTHER_NAMES, ...words])).vectors);
  const [first, other] = [FIRST_NAMES, OTHER_NAMES].map(({ length }) => vectors.splice(0, length));
  const likeness = (vector: Float32Array, list: Float32Array[]): number =>
    sum(
      list
        .map((own) => dot(own, vector))
        .sort((a, b) => b - a)
        .slice(0, NEAREST),
    ) / NEAREST;
  for (const [at, word] of words.entries())
    if (likeness(vectors[at], first) > likeness(vectors[at], other) + LEAD) people.add(word);
  return people;
}
