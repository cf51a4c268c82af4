import { InputError } from '@ood/core/errors';
import { ORIGINS, type PlacedExample } from './example.ts';

/** Checks what untyped callers pass, and trims the labels. `name` is the argument's name. */
export function checkExamples(examples: readonly PlacedExample[], name: string): PlacedExample[] {
  if (!Array.isArray(examples)) throw new InputError(`${name} must be an array of { text, label }.`);
  return Array.from(examples, (example: Partial<PlacedExample> | undefined, index) => {
    const { text, label, origin, by, file, line } = example ?? {};
    if (typeof text !== 'string') throw new InputError(`${name}[${index}].text must be a string; got ${String(text)}.`);
    if (typeof label !== 'string' || label.trim() === '') {
      throw new InputError(`${name}[${index}].label must be a string that is not empty; got ${JSON.stringify(label)}.`);
    }
    // A caller's rows may have a field of that name for their own ends.
    const known = ORIGINS.find((own) => own === origin);
    return {
      text,
      label: label.trim().toWellFormed(),
      origin: known,
      by: known && typeof by === 'string' ? by : undefined,
      file,
      line,
    };
  });
}
