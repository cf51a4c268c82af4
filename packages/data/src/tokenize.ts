const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
// Clitics are split off as in GloVe's vocabulary: "don't" is "do" and "n't".
const TOKEN = new RegExp(`${LETTER}+(?=n't)|n't|'${LETTER}+|${LETTER}+|\\S`, 'gu');

/**
 * The lower-case words and punctuation marks of a text.
 *
 * @example
 * tokenize("Don't wake me!"); // ['do', "n't", 'wake', 'me', '!']
 */
export function tokenize(text: string): string[] {
  return text.normalize('NFC').toLowerCase().replaceAll('’', "'").match(TOKEN) ?? [];
}
