import type { Encoder, ReaderData } from '@ood/runtime/internal';
import { z } from 'zod';
import type { TrainingData } from '../method.ts';
import type { OptionsOf } from '../text-models/text-model.ts';

export const readerOptions = {
  normalForm: z.boolean().default(true).describe('Whether texts are put in one Unicode normal form'),
};

export async function fitReader(
  _data: TrainingData,
  { normalForm }: OptionsOf<typeof readerOptions>,
  _encoder: Encoder,
): Promise<ReaderData> {
  return { normalForm };
}
