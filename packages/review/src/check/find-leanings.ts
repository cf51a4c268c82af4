import { groupBy } from '@ood/core/tally';
import type { Leaning, PlacedRow } from './findings.ts';

/** A word in fewer of an intent's examples than this, by count or by share, is there by chance. */
const LEAST = { examples: 3, share: 1 / 3 };
/** A word with a capital inside a sentence, or one with a digit. */
const VALUE = /(?<=[^.!?\s] +)\p{Lu}\p{Ll}+|[\p{L}\d]*\d[\p{L}\d]*/gu;
/** In a language that gives every noun a capital, or in titles, more of the examples than this have one. */
const CAPITALS_MEAN_NOTHING = 0.75;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The names and numbers that many of one intent's examples have, and no other intent's. */
export function findLeanings(rows: readonly PlacedRow[]): Leaning[] {
  const withCapital = rows.filter(({ text }) => text.match(VALUE)?.some((word) => !/\d/.test(word)));
  const values = new Set(
    rows
      .flatMap(({ text }) => text.match(VALUE) ?? [])
      .filter((word) => /\d/.test(word) || withCapital.length <= CAPITALS_MEAN_NOTHING * rows.length),
  );
  const uses = groupBy(
    rows.flatMap(({ text, label }) => [...new Set(wordsOf(text))].map((word) => ({ word, label }))),
    ({ word }) => word,
  );
  const byLabel = groupBy(rows, ({ label }) => label);
  return [...values]
    .flatMap((word) => {
      const own = uses.get(word.toLowerCase()) ?? [];
      if (own.length < LEAST.examples) return [];
      const [{ label }] = own;
      const examples = byLabel.get(label)?.length ?? 0;
      const isNamedFor = label.toLowerCase().includes(word.toLowerCase());
      if (isNamedFor || own.length < LEAST.share * examples || own.some((use) => use.label !== label)) return [];
      const advice = `Unless "${word}" is what the intent is about, vary it, or use it in other intents' examples too.`;
      return { label, word, having: own.length, examples, advice };
    })
    .sort((a, b) => b.having / b.examples - a.having / a.examples);
}
