import { ASCII } from '../reader/words.ts';

export interface Word {
  start: number;
  end: number;
  /** As it is written, or as the reader mended it. */
  text: string;
  form: string;
}

/** These scripts put no spaces between words, so each character stands for one. */
const UNSPACED = '[\\p{sc=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}]';
const LETTERS = `(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`;
export const EMAIL = '[\\w+-][\\w.%+-]{0,63}@[A-Za-z\\d-]{1,63}(?:\\.[A-Za-z\\d-]{1,63}){1,8}';
/** An address, 19.99 and A-1029 are one word each, so that no slot ends inside them. */
const WORD = new RegExp(
  `${EMAIL}|${LETTERS}(?:(?:(?<=\\d)[.,:/]|(?<!\\d)-)(?=\\d)${LETTERS})*|[^\\s\\p{C}\\p{M}]\\p{M}*`,
  'gu',
);

/** Without capitals and accents. */
export const fold = (text: string): string =>
  ASCII.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .replace(/[‘’ʼ]/g, "'")
        .toLowerCase();

/** A text's words and punctuation. */
export function splitWords(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    text: word,
    form: fold(word),
  }));
}

/** Adds a word to a key: 30 bits of FNV-1a. Stored models hold such keys, so the hash must never change. */
export function extendKey(key: number, word: string): number {
  let hash = Math.imul(key ^ 0x811c9dc5, 0x01000193);
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

export const phraseKey = (phrase: string): number =>
  splitWords(phrase).reduce((key, { form }) => extendKey(key, form), 0);

type Range = { start: number; end: number };

export const overlap = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** The words that some characters touch. The range is empty if there are none. */
export function inWords<Given extends Range>(range: Given, words: readonly Word[]): Given {
  const start = words.findIndex((word) => overlap(word, range));
  let end = start;
  while (end >= 0 && end < words.length && words[end].start < range.end) end++;
  return { ...range, start, end };
}

/** Those that overlap no earlier one. */
export function withoutOverlaps<Given extends Range>(ranges: readonly Given[]): Given[] {
  const kept: Given[] = [];
  for (const range of ranges) if (!kept.some((other) => overlap(other, range))) kept.push(range);
  return kept;
}

export const longerFirst = (a: Range, b: Range): number => b.end - b.start - (a.end - a.start);
