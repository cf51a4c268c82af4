import type { Span } from './slot-data.ts';
import { extendKey, type Word } from './split-words.ts';

/** What the tagger is told of a text beside its vectors. The spans are in words. */
export interface Clues {
  words: readonly Word[];
  intent: number;
  /** Phrases that examples mark. */
  known: readonly Span[];
  /** What the declared slots match. */
  matched: readonly Span[];
}

/** "Refund" tells an amount's role from this many words before it. */
const REACH = 4;

const shapeOf = (word: string): string =>
  /^[a-z]+$/.test(word)
    ? 'a'
    : word
        .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'a')
        .replace(/\p{Lu}+/gu, 'A')
        .replace(/\p{N}+/gu, '0');

/** The first features of a word are those that any word has; the others name words, and training drops some. */
export const GENERAL_FEATURES = 4;

/** The keys of each word's features. A feature's kind is the number that its key starts from. */
export function wordFeatures({ words, intent, known, matched }: Clues): number[][] {
  // One number tells nothing of another, except by its length.
  const forms = words.map(({ form }) => (/\d\d/.test(form) ? form.replace(/\d/g, '0') : form));
  const formAt = (at: number): string => forms[at] ?? '';
  const features = words.map(({ text, start }, at) => {
    const form = forms[at];
    const own = [
      extendKey(1, ''),
      extendKey(2, String(intent)),
      extendKey(3, shapeOf(text) + (at === 0 ? '^' : '')),
      extendKey(4, `${at === 0} ${at === words.length - 1} ${words[at - 1]?.end === start}`),
      extendKey(5, form),
      extendKey(extendKey(6, String(intent)), form),
      extendKey(7, form.slice(0, 3)),
      extendKey(8, form.slice(-3)),
      extendKey(9, formAt(at - 1)),
      extendKey(10, formAt(at + 1)),
      extendKey(extendKey(11, formAt(at - 1)), form),
      extendKey(extendKey(12, form), formAt(at + 1)),
    ];
    for (let back = 2; back <= Math.min(at, REACH); back++) own.push(extendKey(13, forms[at - back]));
    return own;
  });
  for (const [kind, spans] of [known, matched].entries())
    for (const { slot, start, end } of spans)
      for (let at = start; at < end; at++) {
        const keys = [`${slot}`, `${slot} ${at === start} ${at === end - 1}`].map((name) => extendKey(14 + kind, name));
        features[at].push(...keys.filter((key) => !features[at].includes(key)));
      }
  return features;
}
