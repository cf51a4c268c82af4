import type { FileRow, Source } from '../row.ts';
import { meaningOf } from './meaning-of.ts';

/** The kinds of item that hold no examples of an intent. */
export const OTHER_ITEMS = ['synonym', 'regex', 'lookup'];

/** Rasa's synonyms hold for every entity, in every file and in any letter case. */
export function noteSynonym({ synonyms }: Source, text: string, value: string): void {
  if (text.trim()) synonyms?.set(text.trim().toLowerCase(), value.trim());
}

export function applySynonyms(rows: readonly FileRow[], synonyms: ReadonlyMap<string, string>): void {
  for (const { text, slots = [] } of synonyms.size > 0 ? rows : []) {
    for (const slot of slots) {
      const words = text.slice(slot.start, slot.end);
      const { value, synonyms: others } = meaningOf(synonyms, words, slot.value);
      if (value && value !== words) slot.value = value;
      if (others?.length) slot.synonyms = others;
    }
  }
}
