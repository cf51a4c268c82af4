import { InputError } from '@ood/core/errors';
import type { SlotDeclarations } from '@ood/runtime';
import { checkDeclarations, openMatcher } from '@ood/runtime/steps';
import type { Project } from './read-project.ts';

const phrases = (given: unknown): string[] => [given ?? []].flat().map(String);

/** The project's slots, as `train` takes them. A fault in one is reported with its line. */
export async function readSlots({ settings, problem }: Project): Promise<SlotDeclarations> {
  const slots: [string, SlotDeclarations[string]][] = [];
  for (const [name, { values, ...rest }] of Object.entries(settings.slots ?? {})) {
    const listed = Array.isArray(values)
      ? phrases(values)
      : values && Object.fromEntries(Object.entries(values).map(([value, synonyms]) => [value, phrases(synonyms)]));
    const declared = { ...rest, values: listed };
    try {
      checkDeclarations({ [name]: declared });
      await openMatcher(name, declared);
    } catch (error) {
      throw error instanceof InputError ? problem(['slots', name], error.message) : error;
    }
    slots.push([name, declared]);
  }
  return Object.fromEntries(slots);
}
