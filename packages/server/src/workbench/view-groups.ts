import type { Discovery, SheetRow } from '@ood/review';
import { textKey } from '@ood/review/internal';
import type { GroupView } from './messages.ts';

/** Only texts that the user has seen are given a label, and nobody reads more of one group. */
const GROUP_TEXTS_SHOWN = 100;

/** What is left of the groups. One that has been named is gone, with the texts that were trimmed from it. */
export function viewGroups({ groups }: Discovery, answers: ReadonlyMap<string, SheetRow>): GroupView[] {
  return groups.flatMap(({ name, label, size, nearestIntent, texts: messages }) => {
    const open = new Map<string, GroupView['texts'][number]>();
    for (const text of messages) {
      const key = textKey(text);
      const [seen, answer] = [open.get(key), answers.get(key)];
      if (answer?.picked === 'group') return [];
      if (seen) seen.count++;
      else if (!answer) open.set(key, { text, count: 1 });
    }
    const texts = [...open.values()].slice(0, GROUP_TEXTS_SHOWN);
    return texts.length > 0 ? { name, label, size, nearestIntent, texts } : [];
  });
}
