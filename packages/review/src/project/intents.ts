// What the key "intents" says: which labels now mean another, and which intents have a description or a rate.
import { bareName } from '@ood/runtime/checks';
import { type Example, lookalike, meansOutOfScope, OUT_OF_SCOPE } from '@ood/runtime/examples';
import { type KeyPath, listOf, type Project } from './read-project.ts';

export interface Intents {
  /** Every name that the file has, earlier and removed ones included. None of them is a slip. */
  names: string[];
  /** The label that a row has today. */
  rename(label: string): string;
  descriptions: Example[];
  strict: Record<string, number>;
}

const quoted = JSON.stringify;
const entriesOf = ({ settings }: Project) =>
  Object.entries(settings.intents ?? {}).map(([name, own]) => ({ name, ...own, was: listOf(own?.was) }));

export function readIntents(project: Project): Intents {
  const entries = entriesOf(project);
  const owners = new Map<string, (typeof entries)[number]>();
  for (const entry of entries) {
    for (const [place, name] of [entry.name, ...entry.was].entries()) {
      const owner = owners.get(bareName(name)) ?? entry;
      if (owner !== entry) {
        const advice = 'List each name once: put all the earlier names under the intent that they mean today.';
        const path = ['intents', entry.name, ...(place > 0 ? ['was', place - 1] : [])];
        throw project.problem(path, `${quoted(name)} is also listed under ${quoted(owner.name)}. ${advice}`);
      }
      owners.set(bareName(name), entry);
    }
  }
  const isGone = ({ name, removed }: (typeof entries)[number]): boolean => removed || name === OUT_OF_SCOPE;
  const kept = entries.filter((entry) => !isGone(entry));
  return {
    names: entries.flatMap(({ name, was }) => [name, ...was]),
    rename(label) {
      const owner = owners.get(bareName(label));
      return !owner ? label : isGone(owner) ? OUT_OF_SCOPE : owner.name;
    },
    descriptions: kept.flatMap(({ name, description }) =>
      description ? [{ text: description, label: name, origin: 'written' }] : [],
    ),
    strict: Object.fromEntries(kept.flatMap(({ name, strict }) => (strict === undefined ? [] : [[name, strict]]))),
  };
}

/** A misspelt name would leave an intent in, or make a second one, in silence. `labels` are the rows' own, before renaming. */
export function checkIntents(project: Project, labels: readonly string[], warn: (message: string) => void): void {
  const entries = entriesOf(project);
  const [present, listed] = [labels, entries.flatMap(({ name, was }) => [name, ...was])].map(
    (names) => new Set(names.map(bareName)),
  );
  const unlisted = labels.filter((label) => !listed.has(bareName(label)) && !meansOutOfScope(label));
  const isUsed = (name: string): boolean => present.has(bareName(name));
  const unused = (name: string): string => `no example or answer has the label ${quoted(name)}.`;

  function refuseSlip(name: string, path: KeyPath, otherwise: string): void {
    const meant = lookalike(name, unlisted);
    if (meant) throw project.problem(path, `${unused(name)} Did you mean ${quoted(meant)}? If not, ${otherwise}.`);
  }

  for (const { name, was, description, removed } of entries) {
    const path = ['intents', name];
    for (const [place, earlier] of was.entries())
      if (!isUsed(earlier)) refuseSlip(earlier, [...path, 'was', place], 'take it off the list');
    if ([name, ...was].some(isUsed) || name === OUT_OF_SCOPE) continue;
    refuseSlip(name, path, removed ? 'take it off the list' : 'give it an example');
    if (removed) warn(project.problem(path, `${unused(name)} So nothing is removed.`).message);
    else if (!description) throw project.problem(path, `${unused(name)} Give it examples, or a description.`);
  }
}
