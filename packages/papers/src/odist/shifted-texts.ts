import { type AugmentOptions, augment } from '@ood/augment';
import type { Context, TrainingData } from '@ood/models/method';

export type Shift = Pick<AugmentOptions, 'kind' | 'sources' | 'filler' | 'filter'>;

/** Out-of-scope texts made from the training rows alone, and then the user's own. */
export async function withShiftedTexts(data: TrainingData, shift: Shift, context: Context): Promise<string[]> {
  const { kind, sources, filler, filter } = shift;
  const examples = data.rows.map(({ text, label }) => ({ text, label: data.labels[label] }));
  const shifted = await augment(examples, { ...context, kind, sources, filler, filter, seed: data.seed });
  return [...new Set([...shifted.map(({ text }) => text), ...data.negatives])];
}
