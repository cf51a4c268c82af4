import { hasWord, toWordFilter } from './word-filter.ts';

/** English words. Node makes it from SCOWL, and a model carries it to wherever else one is trained. */
export interface Dictionary {
  /** Every rightly spelt word. */
  filter: Uint8Array;
  /** Lists of common words, the commonest list first. */
  common: string[];
  /** Pairs of verbs, as `raise>lower`. */
  antonyms: string;
}

export function toDictionary(
  words: readonly string[],
  common: readonly (readonly string[])[],
  antonyms: readonly (readonly string[])[],
): Dictionary {
  return {
    filter: toWordFilter(words.map((word) => word.toLowerCase())),
    common: common.map((list) => list.join(' ')),
    antonyms: antonyms.map((pair) => pair.join('>')).join(' '),
  };
}

/** The share of the texts' letters that are in English words. Short words in a to z tell nothing. */
function englishShare(texts: readonly string[], { filter }: Dictionary): number {
  let [english, all] = [0, 0];
  for (const text of texts) {
    for (const word of text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]{3,}|[^\P{L}a-z]{1,2}/gu) ?? []) {
      all += word.length;
      if (hasWord(filter, word)) english += word.length;
    }
  }
  return all === 0 ? 1 : english / all;
}

/** The training rows of English datasets have a share from 0.74 up, even when full of names and code, and others under 0.4. */
const ENGLISH_FROM = 0.55;

export function dictionaryIfEnglish(
  rows: readonly { text: string }[],
  dictionary: Dictionary | null,
): Dictionary | null {
  const texts = rows.map(({ text }) => text);
  return dictionary && englishShare(texts, dictionary) >= ENGLISH_FROM ? dictionary : null;
}

/** Those in another language. A name, a code or a keyword or two in a to z is in none. */
export function foreignTexts(texts: readonly string[], dictionary: Dictionary): string[] {
  return texts.filter(
    (text) =>
      /[a-z]{2} \S+ [a-z]{2}|[^\P{L}a-zA-Z]/u.test(text.normalize('NFKC').toLowerCase()) &&
      englishShare([text], dictionary) < 0.25,
  );
}
