// ODIST's step 1. The paper names NLTK and no grammar. This one gives about as many phrases as its Table 4 implies.
import { createRequire } from 'node:module';
import type winkNlp from 'wink-nlp';
import type { Span } from './shifted.ts';

/** A letter for each universal part of speech. Those not listed count as nouns. */
const LETTERS: Record<string, string> = {
  ADJ: 'j',
  ADP: 'p',
  ADV: 'r',
  AUX: 'x',
  CCONJ: 'c',
  DET: 'd',
  INTJ: 'r',
  PART: 'x',
  PRON: 'o',
  PUNCT: '.',
  SCONJ: 'r',
  VERB: 'v',
};
const POSSESSIVE = /^(my|your|his|her|its|our|their)$/i;

const NOUN_PHRASE = 'c?p*d*(?:r*j|n)+'; // "at the new restaurant"
const VERB_PHRASE = 'c?p?[dorx]*v+(?:o(?![xv]))?'; // "can you tell me"
const FUNCTION_WORDS = 'c?p*[orx]+|[^.]'; // "what is", "for me"
const PHRASE = new RegExp(`${NOUN_PHRASE}|${VERB_PHRASE}|${FUNCTION_WORDS}`, 'g');
const WORD = /[^.]/g;

let tagger: ReturnType<typeof winkNlp> | undefined;

/**
 * Cuts English text into phrases by part of speech. A text of one phrase is cut into its words.
 *
 * @example
 * chunk('can you book a table for tonight?'); // the spans of 'can you book', 'a table' and 'for tonight'
 */
export function chunk(text: string): Span[] {
  const words = tagWords(text);
  const letters = words.map(({ letter }) => letter).join('');
  const spansOf = (pattern: RegExp): Span[] =>
    Array.from(letters.matchAll(pattern), ({ index, 0: { length } }) => ({
      start: words[index].start,
      end: words[index + length - 1].end,
    }));
  const phrases = spansOf(PHRASE);
  return phrases.length > 1 ? phrases : spansOf(WORD);
}

/** Words are what spaces part, so that no span cuts "don't" in two. Closing punctuation is a word of its own. */
function tagWords(text: string): (Span & { letter: string })[] {
  // The tagger takes a while to load, and importing this package should not.
  const require = createRequire(import.meta.url);
  tagger ??= (require('wink-nlp') as typeof winkNlp)(require('wink-eng-lite-web-model'), ['pos']);
  const tokens = tagger.readDoc(text).tokens();
  const tags = tokens.out(tagger.its.pos);
  const tagAt = new Map<number, string>();
  let cursor = 0;
  for (const [index, token] of tokens.out().entries()) {
    const start = text.indexOf(token, cursor);
    if (start < 0) continue;
    tagAt.set(start, tags[index]);
    cursor = start + token.length;
  }
  return Array.from(text.matchAll(/\S*[^\s.,;:?!]|[.,;:?!]+/g), ({ index: start, 0: word }) => {
    const tag = POSSESSIVE.test(word) ? 'DET' : (tagAt.get(start) ?? 'NOUN');
    // A word that opens with a bracket or a quotation mark is no punctuation.
    const letter = /[^\p{P}]/u.test(word) ? (tag !== 'PUNCT' && LETTERS[tag]) || 'n' : '.';
    return { start, end: start + word.length, letter };
  });
}
