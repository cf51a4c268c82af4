import { tokenize } from '@ood/data';
import type { TrainingRow } from '@ood/models/method';
import type { Sentence, Words } from '@ood/models/networks';

/** The networks read this many words of a text. */
const MAX_WORDS = 100;

export function toWords(texts: readonly string[]): { sentences: Words[]; truncated: boolean[] } {
  const whole = texts.map(tokenize);
  return {
    sentences: whole.map((words) => words.slice(0, MAX_WORDS)),
    truncated: whole.map((words) => words.length > MAX_WORDS),
  };
}

/**
 * Distinct sentences in a fixed order. Without labels they depend on the texts alone, so datasets that differ only in
 * their labels share a label-free network.
 */
export function toSentences(rows: readonly TrainingRow[], { labelled }: { labelled: boolean }): Sentence[] {
  const { sentences } = toWords(rows.map(({ text }) => text));
  const distinct = new Map<string, Sentence>();
  for (const [index, words] of sentences.entries()) {
    const label = labelled ? rows[index].label : 0;
    const key = `${words.join(' ')}\n${label}`;
    distinct.set(key, { words, label, count: (distinct.get(key)?.count ?? 0) + rows[index].count });
  }
  return [...distinct.keys()].sort().map((key) => distinct.get(key) as Sentence);
}
