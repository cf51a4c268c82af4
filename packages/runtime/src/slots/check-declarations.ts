import { InputError } from '@ood/core/errors';
import { checkOptions } from '../checks/check-options.ts';
import { isRecord } from '../checks/rules.ts';
import { DECLARATION_RULES } from './check-slots.ts';
import { phrasesOf } from './match-list.ts';
import type { SlotDeclarations } from './slot-data.ts';

const MOST = { phrases: 100_000, characters: 200, ofPattern: 1000 };

/** Refuses declarations that cannot be used, and gives a copy of the others as plain data. */
export function checkDeclarations(slots: SlotDeclarations): SlotDeclarations {
  if (!isRecord(slots))
    throw new InputError(
      '"slots" must name each slot, as in { order: { pattern: "\\\\d{5}" }, when: { type: "date" } }.',
    );
  for (const [name, declared] of Object.entries(slots)) {
    try {
      checkOptions(declared, DECLARATION_RULES);
      const { values, pattern, type, language, prefer } = declared;
      if ([values, pattern, type].filter((given) => given !== undefined).length !== 1)
        throw new Error('Give it one of "values", "pattern" and "type".');
      if ((language || prefer) && type !== 'date') throw new Error('Only a date has "language" and "prefer".');
      if (pattern && pattern.length > MOST.ofPattern)
        throw new Error(`A pattern may have ${MOST.ofPattern} characters.`);
      const phrases = values ? phrasesOf(values) : [];
      if (phrases.length > MOST.phrases) throw new Error(`A list may have ${MOST.phrases} values and synonyms.`);
      if (phrases.some(([{ length }]) => length > MOST.characters))
        throw new Error(`A value or synonym may have ${MOST.characters} characters.`);
    } catch (error) {
      throw new InputError(`The slot ${JSON.stringify(name)} is wrongly declared. ${(error as Error).message}`);
    }
  }
  return JSON.parse(JSON.stringify(slots));
}
