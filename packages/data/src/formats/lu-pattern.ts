/** Stands where a group began or ended. It is a noncharacter, which no text has. */
const EDGE = '\ufdd0';
/** The innermost `(this|that)`, and the innermost `[optional]` or `[this|that]`. */
const CHOICE = /(?<!\\)\(((?:\\.|[^\\()|])*)\|[^()]*\)/g;
const OPTIONAL = /(?<!\\)\[((?:\\.|[^\\[\]|])*)(?:\|[^[\]]*)?\]/g;
/** Deeper than LUIS allows. */
const MOST_NESTED = 5;
/** Between two words of a script that has spaces, but not before an ending such as that of `flight[s]`. */
const BETWEEN_WORDS = new RegExp(
  `(?<=[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}}])${EDGE}+(?!(?:e?s|e?d|ing)${EDGE})(?=[\\p{L}\\p{N}{])`,
  'gu',
);

/** One sentence that a pattern of a .lu file matches: optional words are kept, and the first of each choice is taken. */
export function sentenceOf(pattern: string): string {
  let text = pattern
    .trim()
    .replace(/^\^(.*?)\$?$/s, '$1')
    .replace(/(?<![\\^])\^$/, '');
  for (const group of [CHOICE, OPTIONAL])
    for (let depth = 0; depth < MOST_NESTED; depth++) text = text.replace(group, `${EDGE}$1${EDGE}`);
  if (!text.includes(EDGE)) return text.trim();
  return text.replace(BETWEEN_WORDS, ' ').replaceAll(EDGE, '').replace(/ {2,}/g, ' ').trim();
}
