import { InputError } from '@ood/core/errors';
import type { Origin, PlacedExample } from '../examples/example.ts';
import { type LabelReading, readLabels } from '../examples/read-labels.ts';
import { textKey } from '../examples/text-key.ts';
import type { TaughtAnswer } from '../fallback/weigh-teachers.ts';

/** A row of a sheet. */
export interface Answer
  extends Pick<PlacedExample, 'text' | 'file' | 'line'>,
    Pick<TaughtAnswer, 'by' | 'suggested' | 'trust'> {
  /** An intent, or `out_of_scope`. Empty where there is no answer. */
  label: string;
  /** Why it was asked. Only `even` and `doubt` tell of the traffic. */
  picked?: string;
}

/** The rows that have an answer, as examples whose labels have been read. */
export function readAnswers(
  rows: readonly Answer[],
  reading: Omit<LabelReading, 'among'>,
): (PlacedExample & TaughtAnswer)[] {
  if (!Array.isArray(rows) || rows.some((row) => typeof row?.text !== 'string' || typeof row.label !== 'string'))
    throw new InputError('The answers must be an array of { text, label }, with an empty label for no answer.');
  const filled = rows
    .map(({ text, label, picked, by, suggested, trust, file, line }: Answer) => {
      const origin: Origin = picked === 'even' || picked === 'doubt' ? picked : 'answer';
      return { text, label: label.trim().toWellFormed(), origin, file, line, ...(by && { by, suggested, trust }) };
    })
    .filter(({ text, label }) => label !== '' && textKey(text) !== '');
  return readLabels(filled, { ...reading, among: 'answers' });
}
