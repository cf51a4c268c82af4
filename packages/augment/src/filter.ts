// ODIST's step 4.
import { InputError } from '@ood/core/errors';
import { FILTER } from '@ood/models';
import type { PairClassifier } from '@ood/models/transformers';
import { type ModelOptions, runWithModel } from './run-with-model.ts';

export interface Verdict {
  keep: boolean;
  /** From 0 to 1. */
  contradiction: number;
}

/**
 * Asks a model of natural language inference whether each text contradicts its source, which is the premise. A text is
 * kept where that is the likeliest answer.
 *
 * @example
 * await filter([{ source: 'turn it on', text: 'turn it off' }]); // [{ keep: true, contradiction: 0.99… }]
 */
export function filter(
  pairs: readonly { source: string; text: string }[],
  options: ModelOptions = {},
): Promise<Verdict[]> {
  return runWithModel<PairClassifier, [string, string], Verdict>(
    {
      name: 'verdicts',
      version: 1,
      inputs: null,
      shardCharacters: 16_000,
      title: (count) => `Filtering ${count} sentences`,
      role: FILTER,
      open: ({ openPairClassifier }, files, backend) => openPairClassifier(files, backend),
      async run({ labels, logits }, missing) {
        const wanted = labels.findIndex((label) => label.toLowerCase() === 'contradiction');
        if (wanted < 0) {
          throw new InputError(`The filter has no label "contradiction"; its labels are ${labels.join(', ')}.`);
        }
        return (await logits(missing, options.signal)).map((row) => ({
          keep: row[wanted] === Math.max(...row),
          contradiction: 1 / row.reduce((sum, logit) => sum + Math.exp(logit - row[wanted]), 0),
        }));
      },
    },
    pairs.map(({ source, text }) => [source, text]),
    options,
  );
}
