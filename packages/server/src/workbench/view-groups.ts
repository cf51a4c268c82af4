import type { Discovery, SheetRow } from '@ood/review';
import { textKey } from '@ood/runtime/examples';
import type { GroupView } from './messages.ts';

/** Only texts that the user has seen are given a label, and nobody reads more of one group. */
const GROUP_TEXTS_SHOWN = 100;
/** So many are quoted while a group is closed, and so were read before it was opened. */
const TICKED_AT_FIRST = 3;

/** What is left of the groups. `ticks` are the user's own, by the key of their text. */
export function viewGroups(
  { groups }: Discovery,
  answers: ReadonlyMap<string, SheetRow>,
  ticks: ReadonlyMap<string, boolean>,
): GroupView[] {
  return groups.flatMap(({ name, label, nearestIntent, texts: messages }) => {
    const all = new Map<string, { text: string; count: number }>();
    for (const text of messages) {
      const seen = all.get(textKey(text));
      if (seen) seen.count++;
      else all.set(textKey(text), { text, count: 1 });
    }
    // Strays come last, so in a small group even the third text may be one.
    const trusted = Math.min(TICKED_AT_FIRST, Math.ceil(all.size / 2));
    const open = [...all].flatMap(([key, own], place) =>
      answers.has(key) ? [] : { ...own, isTicked: ticks.get(key) ?? place < trusted },
    );
    const size = open.reduce((sum, { count }) => sum + count, 0);
    return size > 0 ? { name, label, size, nearestIntent, texts: open.slice(0, GROUP_TEXTS_SHOWN) } : [];
  });
}
