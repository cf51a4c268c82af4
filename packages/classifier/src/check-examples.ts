import { InputError } from '@ood/core';
import type { Example } from '@ood/data';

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
