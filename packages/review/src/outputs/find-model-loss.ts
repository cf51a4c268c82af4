import { type Lessons, readLessons } from '@ood/classifier/lessons';
import { textKey } from '@ood/runtime/examples';

/** As much as is known of what is to be written. Before the work there is no content. */
export interface Successor {
  content?: string | Uint8Array;
  examples?: readonly { text: string }[];
}

const THRESHOLD_LOST = 'this model was calibrated on traffic and the new one is not, so its threshold would be lost.';

/** A model may be replaced by one that holds all that a person taught it. Its other examples are in the user's files. */
export async function findModelLoss(file: string, { content, examples }: Successor): Promise<string | undefined> {
  const old = await readLessons(file).catch(() => undefined);
  if (!old) return 'this is not a model, and would be lost.';
  if (old.isExport) return undefined;
  if (content instanceof Uint8Array) return lossBetween(old, await readLessons(content));
  if (!examples) return undefined;
  // Labels are compared only once training has settled how they are read.
  const texts = new Set(examples.map(({ text }) => textKey(text)));
  return (
    describeLost(old.answers.filter(({ text }) => !texts.has(textKey(text)))) ??
    (old.isCalibrated ? THRESHOLD_LOST : undefined)
  );
}

function lossBetween(old: Lessons, fresh: Lessons): string | undefined {
  // A built model holds nothing but its project's files, and deleting a row from them is how it is erased.
  if (old.isBuilt && fresh.isBuilt) return undefined;
  const labels = new Map(fresh.examples.map(({ text, label }) => [textKey(text), label]));
  // A newer answer for the same text is the person's own change of mind.
  const answered = new Set(fresh.answers.map(({ text }) => textKey(text)));
  const lost = old.answers.filter(
    ({ text, label }) => !answered.has(textKey(text)) && labels.get(textKey(text)) !== label,
  );
  return describeLost(lost) ?? (old.isCalibrated && !fresh.isCalibrated ? THRESHOLD_LOST : undefined);
}

function describeLost({ length }: readonly unknown[]): string | undefined {
  if (length === 0) return undefined;
  return `this model has learnt from answers, and the new one lacks ${length} of its examples, which would be lost.`;
}
