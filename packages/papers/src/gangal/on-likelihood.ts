import { likelihoodRatio } from '@ood/detectors';
import type { Method } from '@ood/models/method';
import { NOISE_KINDS } from '@ood/noise';
import { join } from '../join.ts';
import type { TextModel } from '../text-model.ts';
import {
  generativeClassifier,
  type LikelihoodShape,
  type LikelihoodState,
  plainLanguageModel,
  withBackground,
} from './likelihood.ts';

/** A likelihood alone, and over each background model. */
function withEachNoise<Shape extends LikelihoodShape>(
  name: string,
  summary: string,
  model: TextModel<Shape, LikelihoodState>,
): Method[] {
  const overNoise = NOISE_KINDS.map((noise) =>
    join({
      name: `${name}-${noise}`,
      summary: `As ${name}, over a background model of ${noise} noise`,
      model: withBackground(model, noise),
      detector: likelihoodRatio,
    }),
  );
  return [join({ name, summary, model, detector: likelihoodRatio }), ...overNoise];
}

/** The generative rows of Gangal et al. 2020. */
export const onLikelihood: Method[] = [
  ...withEachNoise('simple', "A language model's likelihood", plainLanguageModel),
  ...withEachNoise('gen', "A generative classifier's likelihood", generativeClassifier),
];
