import { between, positive, whole } from '@ood/models/method';
import { z } from 'zod';

export const minCount = (fallback: number): z.ZodDefault<z.ZodNumber> =>
  whole(fallback, 1, 1000, 'How often a word must occur not to count as rare');

export const trainingOptions = {
  epochs: whole(8, 1, 1000, 'Passes over the training rows'),
  batchSize: z
    .number()
    .int()
    .min(1)
    .max(4096)
    .optional()
    .describe('Sentences a step. By default from 8 to 128, growing with the data'),
  learningRate: positive(0.001, "Adam's rate"),
  minCount: minCount(2),
};

export const vectorOptions = (extraWords: number) => ({
  vectors: z
    .string()
    .min(1)
    .default('auto')
    .describe(
      '`glove`, `random`, or the path of a file of word vectors. `auto` is `glove`, or `random` with a warning',
    ),
  extraWords: whole(
    extraWords,
    0,
    1_000_000,
    "How many of the vector file's first words to keep besides the training words",
  ),
});

export const largeMarginOptions = {
  cosineScale: positive(30, 'What the cosines are multiplied by'),
  cosineMargin: between(0.35, 0, 2, "What the true class's cosine is lowered by in training"),
};

export const hiddenSize = (fallback: number): z.ZodDefault<z.ZodNumber> =>
  whole(fallback, 1, 4096, "The size of the LSTM's state");

/** About so many steps an epoch where the data allows, since a few hundred rows in batches of 128 would learn nothing. */
export function defaultBatchSize(rows: number, { steps, most }: { steps: number; most: number }): number {
  return Math.min(most, Math.max(8, 2 ** Math.round(Math.log2(rows / steps))));
}
