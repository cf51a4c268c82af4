import { groupBy } from '@ood/core/tally';
import { cleanText } from '../examples/clean-text.ts';
import { type Example, tellsOfTraffic } from '../examples/example.ts';
import { textKey } from '../examples/text-key.ts';
import { type TaughtAnswer, weighTeachers } from '../fallback/weigh-teachers.ts';

export interface Merged {
  examples: Example[];
  /** The answers for texts that were no examples, those that change an example's label, and those that the model has. */
  added: Example[];
  relabelled: Example[];
  known: Example[];
}

/**
 * The examples with the answers among them. Of two answers for one text, a person's outranks a language model's, and otherwise
 * the later holds. All labels have been read.
 */
export function mergeAnswers(
  examples: readonly Example[],
  answers: readonly TaughtAnswer[],
  warn: (message: string) => void,
): Merged {
  const byKey = groupBy(examples, ({ text }) => textKey(text));
  const merged: Omit<Merged, 'examples'> = { added: [], relabelled: [], known: [] };
  for (const [key, given] of groupBy(weighTeachers(examples, answers, warn), ({ text }) => textKey(text))) {
    const last = given[given.length - 1];
    const { label, by } = last;
    const answer = {
      text: cleanText(last.text).text,
      label,
      origin: (given.find(({ origin }) => tellsOfTraffic(origin)) ?? last).origin,
      ...(by && { by }),
    };
    if (given.some((other) => other.label !== label))
      warn(`${JSON.stringify(last.text)} has different answers. The last one holds: ${JSON.stringify(label)}.`);
    const own = byKey.get(key);
    // A person who confirms a teacher's label makes it their own.
    const isKnown = own?.every((example) => example.label === label && (by || !example.by));
    merged[own ? (isKnown ? 'known' : 'relabelled') : 'added'].push(answer);
    // An example that a person mended is an answer too, which training from the files again would lose.
    if (!isKnown)
      byKey.set(
        key,
        own?.map(({ text, slots, origin = 'answer' }) => ({
          text,
          label,
          origin,
          ...(slots && { slots }),
          ...(by && { by }),
        })) ?? [answer],
      );
  }
  return { ...merged, examples: [...byKey.values()].flat() };
}
