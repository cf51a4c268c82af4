import type { View } from '../src/workbench/messages.ts';

export function count(value: number, noun: string): string {
  return `${value.toLocaleString('en')} ${noun}${value === 1 ? '' : 's'}`;
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Null is out of scope too. */
export function labelName(label: string | null, { outOfScope }: Pick<View, 'outOfScope'>): string {
  return label === null || label === outOfScope ? 'out of scope' : label;
}

/** Lower case, with a space for each run of punctuation, so that "Set alarm" finds set_alarm. */
export function searchable(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim();
}

export function hasWords(text: string, query: string): boolean {
  const searched = searchable(text);
  return searchable(query)
    .split(' ')
    .every((word) => searched.includes(word));
}
