import { type AugmentOptions, augment } from '@ood/augment';
import type { Context, TrainingData } from '@ood/models/method';

export type Shift = Pick<AugmentOptions, 'kind' | 'sources' | 'filler' | 'filter'>;

/** The user's out-of-scope texts, and then those made from the training rows alone. */
export async function withShiftedTexts(data: TrainingData, shift: Shift, context: Context): Promise<string[]> {
  const { kind, sources, filler, filter } = shift;
  const examples = data.rows.map(({ text, label }) => ({ text, label: data.labels[label] }));
  const shifted = await augment(examples, { ...context, kind, sources, filler, filter, seed: data.seed });
  return [...new Set([...data.negatives, ...shifted.map(({ text }) => text)])];
}
