import { DEFAULT_ENCODER } from '@ood/models';
import type { Context, TrainingData } from '../method.ts';

/** The encoder for these examples, where the user named none. */
export async function chooseEncoder(_data: TrainingData, _context: Context): Promise<string> {
  return DEFAULT_ENCODER;
}
