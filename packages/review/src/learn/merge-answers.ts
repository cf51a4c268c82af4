import { type Example, InputError, type Model } from '@ood/classifier';
import { cleanText } from '@ood/runtime/internal';
import { groupBy } from '../group-by.ts';
import type { Picked } from '../sheet/sheet.ts';
import { textKey } from '../text-key.ts';

export interface Answer {
  text: string;
  /** Null for out of scope. */
  intent: string | null;
  picked?: Picked;
}

export interface Merged {
  examples: Example[];
  /** The answers for texts that were no examples, those that change an example's label, and those that the model has. */
  added: Answer[];
  relabelled: Answer[];
  known: Answer[];
}

/** The examples with the answers among them. Of two answers for one text, the later holds. */
export function mergeAnswers(
  model: Model,
  examples: readonly Example[],
  answers: readonly Answer[],
  warn: (message: string) => void,
): Merged {
  const intents = new Set(model.labels);
  const byKey = groupBy(examples, ({ text }) => textKey(text));
  const merged: Omit<Merged, 'examples'> = { added: [], relabelled: [], known: [] };
  for (const [key, given] of groupBy(answers, ({ text }) => textKey(text))) {
    const answer = { ...given[given.length - 1], picked: given.find(({ picked }) => picked)?.picked };
    // A pattern matches itself, so even one with a "*" serves as a label.
    const label = answer.intent ?? model.unknownLabels[0];
    if (label === undefined)
      throw new InputError('This model was trained with no label for out of scope. Train it again with one.');
    if (given.some(({ intent }) => intent !== answer.intent))
      warn(`${JSON.stringify(answer.text)} has different answers. The last one holds: ${JSON.stringify(label)}.`);
    const own = byKey.get(key);
    if (!own) merged.added.push(answer);
    else if (own.every((example) => (intents.has(example.label) ? example.label : null) === answer.intent))
      merged.known.push(answer);
    else merged.relabelled.push(answer);
    byKey.set(
      key,
      (own ?? [cleanText(answer.text)]).map(({ text }) => ({ text, label })),
    );
  }
  return { ...merged, examples: [...byKey.values()].flat() };
}
