import { lowerCase } from './normal-form.ts';

export const ASCII: RegExp = /^[\0-~]*$/;

/** Chinese and Japanese put no spaces between words, so each character stands for one. */
export const WORD: RegExp =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}]|(?<=\p{L})'(?=\p{L}))+/gu;

/** In lower case. */
export const wordsOf = (text: string): string[] =>
  (ASCII.test(text) ? text.toLowerCase().match(/[a-z]+(?:'[a-z]+)*/g) : lowerCase(text).match(WORD)) ?? [];

/** A list is stored as one string, which a model file opens faster than thousands. */
export const unpackWords = (packed: string): string[] => (packed === '' ? [] : packed.split(' '));

/** Remembers answers, and starts afresh when it holds many. */
export function remember<Answer>(compute: (key: string) => Answer): (key: string) => Answer {
  const answers = new Map<string, Answer>();
  return (key) => {
    if (answers.size > 20_000) answers.clear();
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key) as Answer;
  };
}
