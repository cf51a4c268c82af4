import { InputError } from '@ood/core';
import type { Example } from '@ood/data';

/** No method reads further into a text than this many characters. */
export const MAX_TEXT_LENGTH = 2000;

export interface CleanText {
  /** Empty if the text has nothing to see. */
  text: string;
  truncated: boolean;
}

/** What a method is given of a user's text. */
export function cleanText(raw: string): CleanText {
  const trimmed = raw.trim();
  const text = trimmed.slice(0, MAX_TEXT_LENGTH).trimEnd().toWellFormed();
  return { text: /[^\s\p{Cc}\p{Cf}]/u.test(text) ? text : '', truncated: trimmed.length > MAX_TEXT_LENGTH };
}

/** Checks what untyped callers pass, and trims the labels. `name` is the argument's name. */
export function checkExamples(examples: readonly Example[], name: string): Example[] {
  if (!Array.isArray(examples)) throw new InputError(`${name} must be an array of { text, label }.`);
  return Array.from(examples, (example: Partial<Example> | undefined, index) => {
    const { text, label } = example ?? {};
    if (typeof text !== 'string') throw new InputError(`${name}[${index}].text must be a string; got ${String(text)}.`);
    if (typeof label !== 'string' || label.trim() === '') {
      throw new InputError(`${name}[${index}].label must be a string that is not empty; got ${JSON.stringify(label)}.`);
    }
    return { text, label: label.trim().toWellFormed() };
  });
}
