import type { Match, Matcher } from './match.ts';
import { matchList } from './match-list.ts';
import type { SlotDeclaration, StoredSlot } from './slot-data.ts';
import { EMAIL, longerFirst, type Word } from './split-words.ts';

const WHOLE_EMAIL = new RegExp(`^${EMAIL}$`);

const matchEmails: Matcher = (text, words) =>
  words.flatMap(({ start, end }) => {
    const value = text.slice(start, end);
    return value.includes('@') && WHOLE_EMAIL.test(value) ? [{ start, end, value }] : [];
  });

/** What only some models need is loaded on demand. */
export async function openMatcher(name: string, declared: SlotDeclaration): Promise<Matcher> {
  const { values, pattern, type } = declared;
  if (values) return matchList(values);
  if (pattern !== undefined) return (await import('./match-pattern.ts')).matchPattern(pattern, name);
  if (type === 'email') return matchEmails;
  if (type === 'date') return (await import('./match-dates.ts')).matchDates(declared);
  const { matchAmounts, matchNumbers } = await import('./match-numbers.ts');
  return type === 'amount' ? matchAmounts : matchNumbers;
}

export type MatchDeclared = (text: string, words: readonly Word[], now?: Date) => Match[];

/** Gives every declared slot's matches: the longer first, and of equal ones a list's or a pattern's before a type's. */
export async function openMatchers(slots: readonly Pick<StoredSlot, 'name' | 'declared'>[]): Promise<MatchDeclared> {
  const matchers = await Promise.all(slots.map(({ name, declared }) => declared && openMatcher(name, declared)));
  const isTyped = ({ slot }: Match): number => Number(slots[slot].declared?.type !== undefined);
  return (text, words, now) =>
    matchers
      .flatMap((matcher, slot) => matcher?.(text, words, now).map((reading) => ({ ...reading, slot })) ?? [])
      .sort((a, b) => longerFirst(a, b) || isTyped(a) - isTyped(b));
}
