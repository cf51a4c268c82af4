import { lowerCase } from './normal-form.ts';
import { ASCII, remember, WORD } from './words.ts';

export interface Legible {
  /** Without what cannot be read, unless that leaves too little. */
  text: string;
  unreadable: boolean;
}

/** An emoji, a flag or another symbol, and any repeats of it. */
const SYMBOLS = /(\p{RI}{2}|[\p{So}\p{Extended_Pictographic}](?:\u200d\p{Extended_Pictographic})*)(?: ?\1)*/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** The characters that make a text's words and symbols. */
export const charactersOf = (text: string): string[] => lowerCase(text).match(/[^\s\p{N}]/gu) ?? [];

/**
 * Drops emoji, and words that the encoder has no tokens for, since any two of them look alike to it. Those that are
 * made of the examples' characters stay: n-grams tell them apart.
 */
export function openLegibility(characters: string, countTokens: (word: string) => number): (text: string) => Legible {
  const seen = new Set(characters);
  const isSeen = (part: string): boolean => charactersOf(part).every((character) => seen.has(character));
  const canRead = remember((word) => ASCII.test(word) || isSeen(word) || countTokens(word) > 0);

  return (text) => {
    if (ASCII.test(text)) return { text, unreadable: !LETTER_OR_DIGIT.test(text) && !isSeen(text) };
    let [read, lost] = [0, 0];
    const worded = text.replace(WORD, (word) => {
      if (canRead(word)) read += word.length;
      else lost += word.length;
      return canRead(word) ? word : '';
    });
    const kept = worded
      // A degree sign is read as a word is.
      .replace(SYMBOLS, (run, symbol) => (symbol === '°' ? run : isSeen(symbol) ? symbol : ' '))
      .replace(/ {2,}/g, ' ')
      .trim();
    const hasSense = LETTER_OR_DIGIT.test(kept) || (kept === text ? isSeen(kept) : kept.search(SYMBOLS) >= 0);
    return hasSense && (lost === 0 || lost < read) ? { text: kept, unreadable: false } : { text, unreadable: true };
  };
}
