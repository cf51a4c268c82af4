import { InputError } from '@ood/core/errors';
import type { Example, Slot } from './example.ts';

/** Checks the slots that untyped callers pass, and puts them in order. `name` is the example's. */
export function checkMarks({ text, slots }: Pick<Example, 'text'> & { slots: unknown }, name: string): Slot[] {
  const shape = `${name}.slots must be an array of { name, start, end }`;
  if (!Array.isArray(slots)) throw new InputError(`${shape}.`);
  let done = 0;
  return (slots as Slot[])
    .toSorted((a, b) => a?.start - b?.start)
    .map((slot) => {
      const { name: own, start, end, value, synonyms } = slot ?? {};
      const isPlaced =
        Number.isInteger(start) && Number.isInteger(end) && start >= done && start < end && end <= text.length;
      if (typeof own !== 'string' || own === '' || !isPlaced)
        throw new InputError(`${shape}, which lie within the text and do not overlap; got ${JSON.stringify(slot)}.`);
      done = end;
      // A prediction's slots may be given back as they are, with a number or the words themselves as their value.
      const isSynonym = typeof value === 'string' && value !== text.slice(start, end);
      return {
        name: own,
        start,
        end,
        ...(isSynonym && { value }),
        ...(Array.isArray(synonyms) && { synonyms: synonyms.map(String) }),
      };
    });
}
