import type { Model, Prediction, PredictOptions } from '@ood/classifier';
import { findDoubts } from '@ood/runtime/fallback';

export interface Predictor {
  predict(texts: readonly string[], options: PredictOptions): Promise<Prediction[]>;
}

/** A model whose predictions carry what the server needs to hand them over. The server takes that off again. */
export function withDoubts(model: Model): Predictor {
  return {
    predict: async (texts, options) =>
      (await findDoubts(model, texts, options)).map(({ prediction, doubt }) => ({ ...prediction, doubt })),
  };
}
