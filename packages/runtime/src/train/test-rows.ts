import { checkExamples } from '../examples/check-examples.ts';
import type { Example, Slot } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { readLabels } from '../examples/read-labels.ts';
import type { Model } from '../model/model.ts';

export interface TestOptions {
  /** More labels that mean out of scope, beside the usual ones and the model's. */
  unknownLabels?: readonly string[];
}

/** Labelled texts beside their right answers under a model: an intent, or null. */
export function readTestRows(
  { labels: intents, unknownLabels }: Pick<Model, 'labels' | 'unknownLabels'>,
  examples: readonly Example[],
  options: TestOptions & { onWarning?: (message: string) => void },
): { text: string; truth: string | null; marked?: Slot[] }[] {
  const reading = {
    ...options,
    among: 'test',
    intents,
    unknownLabels: [...unknownLabels, ...(options.unknownLabels ?? [])],
  } as const;
  return readLabels(checkExamples(examples, 'examples'), reading).map(({ text, label, slots }) => ({
    text,
    ...(slots?.length && { marked: slots }),
    truth: label === OUT_OF_SCOPE && !intents.includes(label) ? null : label,
  }));
}
