// Labels of other products that mean more than "this text has this intent".
import { counted } from '@ood/core/tally';
import { problem, quote, quoteAll } from './messages.ts';
import type { FileRow, ReadOptions } from './row.ts';

/** Rasa's `greet+ask_weather` is a text with two intents. As an intent of its own it would take requests from both. */
export function withoutCombined(rows: FileRow[], { onWarning = console.warn }: ReadOptions): FileRow[] {
  const isCombined = ({ label, mayCombine }: FileRow): boolean =>
    Boolean(mayCombine) && /^[^+]+(\+[^+]+)+$/.test(label);
  const combined = rows.filter(isCombined);
  if (combined.length === 0) return rows;
  const labels = new Set(rows.map(({ label }) => label));
  for (const row of combined) {
    const missing = row.label.split('+').find((part) => !labels.has(part.trim()));
    if (missing === undefined) continue;
    throw problem(
      row,
      row.line,
      `${quote(row.label)} joins several intents, and ${quote(missing)} has no examples of its own. ` +
        'Give it some or, to have one intent, rename this without the "+".',
    );
  }
  const names = quoteAll([...new Set(combined.map(({ label }) => label))]);
  onWarning(
    `Left out ${counted(combined.length, 'example')} with several intents at once: ${names}. Each is learnt from its own.`,
  );
  return rows.filter((row) => !isCombined(row));
}

/** Dialogflow's follow-up intents all have "yes", and only the dialogue tells them apart. */
export function warnOfFollowUps(rows: readonly FileRow[], { onWarning = console.warn }: ReadOptions): void {
  const firstLabels = new Map<string, string>();
  const sharing = new Set<string>();
  for (const { text, label } of rows.filter(({ followUp }) => followUp)) {
    const first = firstLabels.get(text.toLowerCase()) ?? label;
    firstLabels.set(text.toLowerCase(), first);
    if (first !== label) sharing.add(first).add(label);
  }
  if (sharing.size === 0) return;
  onWarning(
    `The follow-up intents ${quoteAll([...sharing])} share phrases by design, so keep them apart. ` +
      'When you predict, name those that the dialogue allows in the option "intents" (--intents).',
  );
}
