import { InputError } from '@ood/core';
import {
  energy,
  entropy,
  likelihoodRatio,
  localOutlierFactor,
  METRICS,
  type Metric,
  mahalanobis,
  maxLogit,
  maxSoftmax,
  nearestNeighbour,
  reverseKl,
} from '@ood/detectors';
import { NOISE_KINDS } from '@ood/noise';
import { z } from 'zod';
import { boundaryMethod } from './boundary-method.ts';
import { join } from './join.ts';
import type { Method } from './method.ts';
import { positive, whole } from './options.ts';
import { bilstm, cosineBilstm } from './text-models/bilstm.ts';
import { embedding, linearProbe } from './text-models/embedding.ts';
import { kernel } from './text-models/kernel.ts';
import {
  generativeClassifier,
  type LikelihoodShape,
  type LikelihoodState,
  plainLanguageModel,
  withBackground,
} from './text-models/likelihood.ts';
import type { TextModel } from './text-models/text-model.ts';
import { fillerOption, filterOption, sourcesOption } from './text-models/tuned-options.ts';

const temperature = (fallback: number) => ({ temperature: positive(fallback, 'What the logits are divided by') });
const neighbourOptions = (neighbours: number, metric: Metric) => ({
  neighbours: whole(neighbours, 1, 1000, 'How many nearest rows count'),
  metric: z
    .enum(METRICS)
    .default(metric)
    .describe(`The distance between features: ${METRICS.join(', ')}`),
});

const SPAN_REPLACEMENT = { fixed: {}, options: { ...sourcesOption(), ...fillerOption, ...filterOption } };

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

/** Every built-in method. An entry here is all that the bench, `ood train --method` and the docs' table need. */
export const METHODS: readonly Method[] = [
  join({
    name: 'kernel',
    summary: 'The default: kernel ridge regression and nearest neighbours, on a sentence encoder and n-grams',
    model: kernel,
    detector: maxLogit,
    keepsExamples: true,
  }),
  join({
    name: 'mahalanobis',
    summary: "The Mahalanobis distance of the encoder's vector from the nearest class",
    model: embedding,
    detector: mahalanobis,
  }),
  join({
    name: 'knn',
    summary: "The distance of the encoder's vector from the nearest example",
    model: embedding,
    options: neighbourOptions(1, 'cosine'),
    detector: nearestNeighbour,
    keepsExamples: true,
  }),
  join({
    name: 'energy',
    summary: "The energy of a logistic regression on the encoder's vector",
    model: linearProbe,
    detector: energy,
  }),
  join({
    name: 'msp',
    summary: "The BiLSTM's greatest softmax probability",
    model: bilstm,
    options: temperature(1),
    detector: maxSoftmax,
  }),
  join({
    name: 'msp-t1000',
    summary: 'As msp, at temperature 1000',
    model: bilstm,
    options: temperature(1000),
    detector: maxSoftmax,
  }),
  join({
    name: 'kl-uniform',
    summary: "−KL(uniform ‖ the BiLSTM's softmax)",
    model: bilstm,
    detector: () => reverseKl({ from: 'uniform' }),
  }),
  join({
    name: 'kl-prior',
    summary: "−KL(label shares ‖ the BiLSTM's softmax)",
    model: bilstm,
    detector: () => reverseKl({ from: 'prior' }),
  }),
  join({ name: 'entropy', summary: "The entropy of the BiLSTM's softmax", model: bilstm, detector: entropy }),
  join({
    name: 'lof',
    summary: "Local outlier factor of the BiLSTM's features",
    model: bilstm,
    options: neighbourOptions(20, 'euclidean'),
    detector: localOutlierFactor,
  }),
  join({
    name: 'lof-lmcl',
    summary: 'As lof, on large-margin cosine features',
    model: cosineBilstm,
    options: neighbourOptions(20, 'euclidean'),
    detector: localOutlierFactor,
  }),
  ...withEachNoise('simple', "A language model's likelihood", plainLanguageModel),
  ...withEachNoise('gen', "A generative classifier's likelihood", generativeClassifier),
  boundaryMethod({
    name: 'adb',
    summary: 'A tuned BERT, and a ball with a learned radius around each class',
    rule: 'adb',
  }),
  boundaryMethod({
    name: 'odist',
    summary: 'As adb, with an added class of sentences that have a phrase replaced',
    shift: SPAN_REPLACEMENT,
    rule: 'odist',
  }),
  boundaryMethod({
    name: 'odist-no-boundary',
    summary: 'As odist, where only the added class rejects',
    shift: SPAN_REPLACEMENT,
  }),
  boundaryMethod({
    name: 'odist-no-filter',
    summary: 'As odist-no-boundary, keeping the sentences that contradict nothing',
    shift: { fixed: { filter: 'none' }, options: { ...sourcesOption(), ...fillerOption } },
  }),
  boundaryMethod({
    name: 'word-delete',
    summary: 'As odist-no-boundary, on sentences with half of their words deleted',
    shift: { fixed: { kind: 'word-delete' }, options: sourcesOption() },
  }),
  boundaryMethod({
    name: 'word-reorder',
    summary: 'As odist-no-boundary, on sentences with half of their words reordered',
    shift: { fixed: { kind: 'word-reorder' }, options: sourcesOption() },
  }),
];

export function findMethod(name: string): Method {
  const method = METHODS.find((candidate) => candidate.name === name);
  if (!method)
    throw InputError.unknown(
      'method',
      name,
      METHODS.map((candidate) => candidate.name),
    );
  return method;
}
