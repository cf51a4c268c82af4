import type { Alike, View } from '../src/workbench/messages.ts';
import { hasWords, labelName, searchable } from './words.ts';

export interface Choice {
  label: string;
  hint: string;
  /** The digit that picks it. */
  digit?: string;
  isNew?: boolean;
}

/** `preferred` is what Enter takes. It is never an intent that was only guessed from the words typed, unless that is asked. */
export interface Menu {
  choices: Choice[];
  preferred: Choice;
}

type Intents = Pick<View, 'intents' | 'outOfScope'>;

function allChoices({ intents, outOfScope }: Intents): Choice[] {
  return [
    { label: outOfScope, hint: 'none of the intents should answer it' },
    ...intents.map(({ label, sample }) => ({ label, hint: `like “${sample}”` })),
  ];
}

/** Before anything is typed: the suggestions with their digits, and then all the rest. Out of scope is always 0. */
export function suggestionMenu(view: Intents, suggestions: readonly string[]): Menu {
  const all = allChoices(view);
  const first = [...new Set([...suggestions, view.outOfScope])].flatMap(
    (label) => all.find((choice) => choice.label === label) ?? [],
  );
  let digit = 0;
  const choices = [
    ...first.map((choice) => ({ ...choice, digit: String(choice.label === view.outOfScope ? 0 : ++digit) })),
    ...all.filter((choice) => !first.includes(choice)),
  ];
  return { choices, preferred: choices[0] };
}

/** The intents that have the words typed, the closest first; then those that are like them; and then a new one. */
export function searchMenu(view: Intents, query: string, alike: Alike | undefined, isDraft: boolean): Menu {
  const joined = (name: string): string => searchable(name).replaceAll(' ', '');
  const distance = ({ label }: Choice): number =>
    Number(joined(label) !== joined(query)) + Number(!joined(label).startsWith(joined(query)));
  const named = allChoices(view)
    .filter(({ label }) => hasWords(`${labelName(label, view)} ${joined(label)}`, query))
    .sort((a, b) => distance(a) - distance(b));
  if (named.some((choice) => distance(choice) === 0)) return { choices: named, preferred: named[0] };
  // A new name follows the habit of the others.
  const space = view.intents.some(({ label }) => label.includes(' ')) ? ' ' : '_';
  const fresh = { label: query.trim().replace(/\s+/g, space), hint: 'a new intent', isNew: true };
  const similar = alikeChoices(view, alike).filter(({ label }) => !named.some((choice) => choice.label === label));
  if (isDraft) return { choices: [fresh, ...named, ...similar], preferred: fresh };
  // What arrives later goes below what is shown, so that nothing moves under the pointer.
  return { choices: alike ? [...named, ...similar, fresh] : named, preferred: named[0] ?? fresh };
}

/** Asks whether a name is meant as a new intent. */
export function confirmationMenu(view: Intents, label: string, alike: Alike): Menu {
  const fresh = { label, hint: 'make this new intent', isNew: true };
  const similar = alikeChoices(view, alike);
  const choices = alike.bySpelling.length > 0 ? [...similar, fresh] : [fresh, ...similar];
  return { choices, preferred: choices[0] };
}

function alikeChoices(view: Intents, alike: Alike | undefined): Choice[] {
  const all = allChoices(view);
  const labels = alike ? [...alike.bySpelling, ...alike.byMeaning] : [];
  return labels.flatMap((label) => all.find((choice) => choice.label === label) ?? []);
}
