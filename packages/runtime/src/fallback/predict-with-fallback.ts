import type { Prediction } from '../policy/decide.ts';
import type { PredictOptions } from '../policy/predict-options.ts';
import type { Fallback, HandedOver } from './fallback.ts';
import { findDoubts, type Predictor } from './find-doubts.ts';
import { HandOff } from './hand-off.ts';

export interface FallbackOptions extends PredictOptions {
  /** Is asked about the doubtful texts, and no others. A `HandOff` also caps their share, and remembers the answers. */
  fallback?: Fallback | HandOff;
}

export async function predictWithFallback(
  model: Predictor,
  input: string | readonly string[],
  { fallback, ...options }: FallbackOptions,
  onWarning: (message: string) => void,
): Promise<(Prediction & HandedOver) | (Prediction & HandedOver)[]> {
  const handOff = fallback instanceof HandOff ? fallback : new HandOff(fallback as Fallback, { onWarning });
  const found = await findDoubts(model, Array.isArray(input) ? input : [input], options);
  const predictions = await Promise.all(handOff.settle(found));
  return Array.isArray(input) ? predictions : predictions[0];
}
