import { textKey } from '@ood/runtime/examples';
import { dot, type Matrix, rowOf, rowsOf } from '@ood/runtime/math';

export interface Unnamed {
  /** Distinct, the most typical first. */
  texts: readonly string[];
  /** The mean of their vectors. */
  centre: Float32Array;
}

const TEXTS_READ = 60;
const LONGEST = { words: 4, characters: 40, text: 300 };
const CANDIDATES = 12;
/** How much a phrase's frequency counts beside its meaning. */
const FREQUENCY_POWER = 0.2;

/**
 * A name must be this near to the group's meaning, on the way from an unrelated text to its most typical one. Texts that differ in all
 * their other words still share a "the" or a "what", which says nothing of them.
 */
const LEAST_NEARNESS = 0.5;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/**
 * A different name for each group. Of the phrases that are common in the group and rare in the others, it takes the one
 * whose meaning is nearest to the whole group's, and so needs no list of any language's stop words.
 */
export async function nameGroups(
  groups: readonly Unnamed[],
  embed: (texts: string[]) => Promise<Matrix>,
  unrelated: Matrix,
): Promise<string[]> {
  const shares = groups.map(({ texts }) => phraseShares(texts.slice(0, TEXTS_READ)));
  const everywhere = new Map<string, number>();
  for (const own of shares)
    for (const [phrase, share] of own) everywhere.set(phrase, (everywhere.get(phrase) ?? 0) + share);
  const candidates = shares.map((own) =>
    Array.from(own, ([phrase, share]) => ({
      phrase,
      merit: share * Math.sqrt(share / (everywhere.get(phrase) as number)),
    }))
      .sort((a, b) => b.merit * Math.sqrt(b.phrase.length) - a.merit * Math.sqrt(a.phrase.length))
      .slice(0, CANDIDATES),
  );
  const vectors = await embed(candidates.flat().map(({ phrase }) => phrase));
  const typical = await embed(groups.map(({ texts }) => texts[0]));
  const strangers = rowsOf(unrelated);

  const names: string[] = [];
  let row = 0;
  for (const [group, { centre, texts }] of groups.entries()) {
    const floor = Math.max(...strangers.map((stranger) => dot(stranger, centre)));
    const least = floor + LEAST_NEARNESS * (dot(rowOf(typical, group), centre) - floor);
    const ranked = candidates[group]
      .map((candidate) => ({ ...candidate, nearness: dot(rowOf(vectors, row++), centre) }))
      .filter(({ nearness }) => nearness >= least)
      .map(({ phrase, merit, nearness }) => ({ phrase, merit: nearness * merit ** FREQUENCY_POWER }))
      .sort((a, b) => b.merit - a.merit);
    const start = Array.from(textKey(texts[0])).slice(0, LONGEST.characters).join('');
    const choices = [...ranked.map(({ phrase }) => phrase), start];
    names.push(choices.find((name) => !names.includes(name)) ?? `${start} ${group + 1}`);
  }
  return names;
}

/** The share of the texts that have each phrase. Among several texts, a phrase of only one is none. */
function phraseShares(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) for (const phrase of phrasesOf(text)) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const shared = [...counts].filter(([, count]) => count > 1);
  return new Map(shared.map(([phrase, count]) => [phrase, count / texts.length]));
}

function phrasesOf(text: string): Set<string> {
  const plain = textKey(text).slice(0, LONGEST.text);
  const words = [...segmenter.segment(plain)].filter(({ isWordLike }) => isWordLike);
  const phrases = words.flatMap(({ index: start }, first) =>
    words.slice(first, first + LONGEST.words).map(({ index, segment }) => plain.slice(start, index + segment.length)),
  );
  return new Set(phrases.filter((phrase) => phrase.length <= LONGEST.characters && !/[,;!?]|\. /.test(phrase)));
}
