import { InputError } from '@ood/core/errors';
import { counted } from '@ood/core/tally';
import { fingerprint } from '../examples/text-key.ts';

export function isTrainedOn(trainedOn: Int32Array): (row: { text: string }) => boolean {
  const known = new Set(trainedOn);
  return ({ text }) => known.has(fingerprint(text));
}

/** A model is far too sure of the texts that it was trained on, so they never set its threshold. */
export function withoutTrainedOn<Row extends { text: string; truth: unknown }>(
  rows: readonly Row[],
  trainedOn: Int32Array,
  warn: ((message: string) => void) | undefined,
): Row[] {
  const isSeen = isTrainedOn(trainedOn);
  const unseen = rows.filter((row) => !isSeen(row));
  if (unseen.length === rows.length) return unseen;
  if (!unseen.some(({ truth }) => truth !== null)) {
    throw new InputError(
      'Every valid row is one that the model was trained on, and such rows cannot set its threshold. Give it requests that it has not seen.',
    );
  }
  warn?.(`The threshold leaves out ${counted(rows.length - unseen.length, 'row')} that the model was trained on.`);
  return unseen;
}
