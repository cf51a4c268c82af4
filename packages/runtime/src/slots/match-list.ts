import type { Matcher, Reading } from './match.ts';
import type { SlotDeclaration } from './slot-data.ts';
import { longerFirst, splitWords, withoutOverlaps } from './split-words.ts';

/** The words that can stand for each value, the value itself among them. Values come before synonyms. */
export function phrasesOf(values: NonNullable<SlotDeclaration['values']>): [phrase: string, value: string][] {
  const entries: [string, readonly string[] | null][] = Array.isArray(values)
    ? values.map((value) => [value, []])
    : Object.entries(values);
  return [
    ...entries.map(([value]): [string, string] => [value.replaceAll('_', ' '), value]),
    ...entries.flatMap(([value, synonyms]) =>
      [value, ...(synonyms ?? [])].map((phrase): [string, string] => [phrase, value]),
    ),
  ];
}

/** Shorter words, and words of other scripts, are not taken to have an English plural. */
const PLURAL = /(?<=[a-z]{3})s$/;
const LONG_PLURAL = /(?<=[a-z]{2}(?:[sxz]|[cs]h))es$/;

/** Letter case, accents, hyphens and a plural's ending do not count. Of two phrases that overlap, the longer holds. */
export function matchList(values: NonNullable<SlotDeclaration['values']>): Matcher {
  const meanings = new Map<string, string>();
  let longest = 0;
  for (const [phrase, value] of phrasesOf(values)) {
    const forms = splitWords(phrase).flatMap(({ form }) => (form === '-' ? [] : [form]));
    if (!meanings.has(forms.join(' '))) meanings.set(forms.join(' '), value);
    longest = Math.max(longest, forms.length);
  }
  return (_, all) => {
    const words = all.filter(({ form }) => form !== '-');
    const found: Reading[] = [];
    for (const [first, { start }] of words.entries()) {
      let phrase = '';
      for (const { form, end } of words.slice(first, first + longest)) {
        phrase += phrase ? ` ${form}` : form;
        const value =
          meanings.get(phrase) ??
          (phrase.endsWith('s')
            ? (meanings.get(phrase.replace(PLURAL, '')) ?? meanings.get(phrase.replace(LONG_PLURAL, '')))
            : undefined);
        if (value !== undefined) found.push({ start, end, value });
      }
    }
    return withoutOverlaps(found.sort(longerFirst));
  };
}
