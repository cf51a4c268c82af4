import type { View } from '../src/workbench/messages.ts';
import { hasWords, labelName, searchable } from './words.ts';

export interface Choice {
  label: string;
  hint: string;
  /** The digit that picks it. */
  digit?: string;
  isNew?: boolean;
}

type Intents = Pick<View, 'intents' | 'outOfScope'>;

function allChoices({ intents, outOfScope }: Intents): Choice[] {
  return [
    { label: outOfScope, hint: 'none of the intents should answer it' },
    ...intents.map(({ label, sample }) => ({ label, hint: `like “${sample}”` })),
  ];
}

/** Before anything is typed: the suggestions with their digits, and then all the rest. Out of scope is always 0. */
export function suggestedChoices(view: Intents, suggestions: readonly string[]): Choice[] {
  const all = allChoices(view);
  const first = [...new Set([...suggestions, view.outOfScope])].flatMap(
    (label) => all.find((choice) => choice.label === label) ?? [],
  );
  let digit = 0;
  return [
    ...first.map((choice) => ({ ...choice, digit: String(choice.label === view.outOfScope ? 0 : ++digit) })),
    ...all.filter((choice) => !first.includes(choice)),
  ];
}

/** The intents that have the words typed, the closest first, and then a new one of that name. */
export function searchChoices(view: Intents, query: string): Choice[] {
  const wanted = searchable(query);
  const distance = ({ label }: Choice): number =>
    Number(searchable(label) !== wanted) + Number(!searchable(label).startsWith(wanted));
  const found = allChoices(view)
    .filter(({ label }) => hasWords(labelName(label, view), query))
    .sort((a, b) => distance(a) - distance(b));
  if (found.some((choice) => distance(choice) === 0)) return found;
  // A new name follows the habit of the others.
  const space = view.intents.some(({ label }) => label.includes(' ')) ? ' ' : '_';
  return [...found, { label: query.trim().replace(/\s+/g, space), hint: 'a new intent', isNew: true }];
}
