import { groupBy } from '@ood/core/tally';
import type { Slot } from '../example.ts';
import type { Entity } from './placeholders.ts';

/** Each mark carries its value's other synonyms, so their number is bounded. */
const MOST_SYNONYMS = 50;

const opened = new WeakMap<Entity, { values: Entity; synonyms: Map<string, string[]> }>();

/** The value that an entity gives some words, in any letter case, and the other words that it has for that value. */
export function meaningOf(entity: Entity | undefined, words: string, given?: string): Pick<Slot, 'value' | 'synonyms'> {
  if (!entity) return { value: given };
  const lists = opened.get(entity) ?? {
    values: new Map(Array.from(entity, ([own, value]) => [own.toLowerCase(), value])),
    synonyms: groupBy([...entity.keys()], (own) => entity.get(own) as string),
  };
  opened.set(entity, lists);
  const value = given ?? entity.get(words) ?? lists.values.get(words.toLowerCase());
  const shown = [words.toLowerCase(), value?.toLowerCase()];
  const all = lists.synonyms.get(value ?? words)?.slice(0, MOST_SYNONYMS) ?? [];
  return { value, synonyms: all.filter((own) => !shown.includes(own.toLowerCase())) };
}
