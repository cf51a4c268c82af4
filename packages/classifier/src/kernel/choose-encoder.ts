import { DEFAULT_ENCODER } from '@ood/models';
import type { Context, LeftOutScore, TrainingData } from '../method.ts';

/** Scores rows under models that lack them, on one encoder. */
export type LeftOutWith = (encoder: string, data: TrainingData) => Promise<LeftOutScore[]>;

/** The encoder for these examples, where the user named none. */
export async function chooseEncoder(
  _data: TrainingData,
  _context: Context,
  _leftOutWith: LeftOutWith,
): Promise<string> {
  return DEFAULT_ENCODER;
}
