import type { Model } from '@ood/classifier';
import { OUT_OF_SCOPE, textKey } from '@ood/runtime/examples';
import { requireExamples } from '@ood/runtime/model';

/** Plain labels, by the key of their text. */
export type Labels = ReadonlyMap<string, string>;

/** What a model has learnt. */
export function labelsOf(model: Model): Labels {
  const intents = new Set(model.labels);
  return new Map(
    requireExamples(model.data, 'learn').map(({ text, label }) => [
      textKey(text),
      intents.has(label) ? label : OUT_OF_SCOPE,
    ]),
  );
}

/** How many texts only one of the two has, or they label differently. */
export function countChanges(before: Labels, after: Labels): number {
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key)).length;
}
