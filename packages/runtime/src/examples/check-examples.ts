import { InputError } from '@ood/core/errors';
import { checkMarks } from './check-marks.ts';
import { isUsersMessage, ORIGINS, type PlacedExample } from './example.ts';
import { readMarkup } from './slot-markup.ts';

/** Checks what untyped callers pass, trims the labels, and reads the marks of slots. `name` is the argument's name. */
export function checkExamples(examples: readonly PlacedExample[], name: string): PlacedExample[] {
  if (!Array.isArray(examples)) throw new InputError(`${name} must be an array of { text, label }.`);
  return Array.from(examples, (example: Partial<PlacedExample> | undefined, index) => {
    const { text, label, origin, by, slots, file, line } = example ?? {};
    if (typeof text !== 'string') throw new InputError(`${name}[${index}].text must be a string; got ${String(text)}.`);
    if (typeof label !== 'string' || label.trim() === '') {
      throw new InputError(`${name}[${index}].label must be a string that is not empty; got ${JSON.stringify(label)}.`);
    }
    // A caller's rows may have a field of that name for their own ends.
    const known = ORIGINS.find((own) => own === origin);
    const marked = slots
      ? { slots: checkMarks({ text, slots }, `${name}[${index}]`) }
      : isUsersMessage(known)
        ? {}
        : marksIn(text);
    return {
      text,
      ...marked,
      label: label.trim().toWellFormed(),
      origin: known,
      by: known && typeof by === 'string' ? by : undefined,
      file,
      line,
    };
  });
}

function marksIn(text: string): Partial<PlacedExample> {
  const marked = readMarkup(text);
  return marked.text === text.trim() ? {} : marked;
}
