import { InputError, type OodError } from '@ood/core/errors';
import { groupBy } from '@ood/core/tally';
import { anything, checkOptions, whole } from '@ood/runtime/checks';
import { type Example, OUT_OF_SCOPE, textKey } from '@ood/runtime/examples';
import { CALL_RULES, type CallOptions, makeCalls } from './paid-calls.ts';
import type { Teacher } from './teacher.ts';

interface Task {
  kind: 'examples' | 'near misses';
  count: number;
  intent: { label: string; description: string | null; examples: string[] };
  others: string[];
}

/** What writes texts for an intent. `languageModel` of `@ood/llm` makes one. */
export interface Writer extends Omit<Teacher, 'label'> {
  write(task: Task & { signal: AbortSignal }): Promise<string[]>;
}

export interface WritingOptions extends CallOptions {
  /** What each intent is for. An intent may have this and no example. */
  descriptions?: Readonly<Record<string, string>>;
  /** How many examples to write for each intent. Default 10. */
  count?: number;
  /** How many out-of-scope texts to write close to each intent. Default 3. */
  nearMisses?: number;
}

export interface WrittenExample extends Example {
  origin: 'written';
  by: string;
  /** For a near miss, the intent that it is near. */
  near?: string;
}

const MOST_TEXTS = 50;
const SHOWN = { examples: 10, otherIntents: 200 };
/** Anything longer is no message, but a model that ran on. */
const MOST_CHARACTERS = 300;

/**
 * Has a language model write examples for each intent, and near misses. They help the fit, and never set the threshold.
 *
 * @example
 * const { written } = await writeExamples(examples, llm, { descriptions: { cancel_order: 'Stop an order' } });
 * const model = await train([...examples, ...written]);
 */
export async function writeExamples(
  examples: readonly Example[],
  writer: Writer,
  options: WritingOptions = {},
): Promise<{ written: WrittenExample[]; failure?: OodError }> {
  const amount = whole(0, MOST_TEXTS);
  checkOptions(options, { descriptions: anything, count: amount, nearMisses: amount, ...CALL_RULES });
  const { count = 10, nearMisses = 3 } = options;
  const descriptions = new Map(Object.entries(options.descriptions ?? {}));
  const byLabel = groupBy(examples, ({ label }) => label);
  const labels = [...new Set([...byLabel.keys(), ...descriptions.keys()])].filter((own) => own !== OUT_OF_SCOPE).sort();
  if (labels.length === 0) throw new InputError('There is no intent to write for. Give examples, or descriptions.');

  const tasks = labels.flatMap((label): Task[] => {
    const own = (byLabel.get(label) ?? []).filter(({ by, origin }) => !by && origin !== 'written');
    const shown = own.slice(0, SHOWN.examples).map(({ text }) => text);
    const intent = { label, description: descriptions.get(label) ?? null, examples: shown };
    const others = labels.filter((other) => other !== label).slice(0, SHOWN.otherIntents);
    const both: Task[] = [
      { kind: 'examples', count, intent, others },
      { kind: 'near misses', count: nearMisses, intent, others },
    ];
    return both.filter((task) => task.count > 0);
  });
  const calls = tasks.map((task) => ({
    key: ['write', writer.id ?? writer.name, task],
    make: (signal: AbortSignal) => writer.write({ ...task, signal }),
  }));
  const { replies, failure } = await makeCalls(calls, 'Writing', options);

  const given = new Set(examples.map(({ text }) => textKey(text)));
  const candidates = tasks.flatMap(({ kind, count: most, intent: { label } }, index) =>
    (replies[index] ?? [])
      .filter((text) => text.length <= MOST_CHARACTERS && /\p{L}/u.test(text) && !given.has(textKey(text)))
      .slice(0, most)
      .map(
        (text): WrittenExample => ({
          text: text.replace(/\s+/g, ' ').trim().toWellFormed(),
          ...(kind === 'examples' ? { label } : { label: OUT_OF_SCOPE, near: label }),
          origin: 'written',
          by: writer.name,
        }),
      ),
  );
  // A text that was written for two labels is an example of neither.
  const written = [...groupBy(candidates, ({ text }) => textKey(text)).values()].flatMap(([first, ...same]) =>
    same.every(({ label }) => label === first.label) ? [first] : [],
  );
  const labelled = new Set(written.map(({ label }) => label));
  const lacking = labels.filter((label) => !labelled.has(label));
  if (!failure && count > 0 && lacking.length > 0)
    (options.onWarning ?? console.warn)(`The language model wrote nothing of use for: ${lacking.join(', ')}.`);
  return { written, failure };
}
