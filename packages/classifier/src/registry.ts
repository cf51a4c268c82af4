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
import { join } from './join.ts';
import type { Method } from './method.ts';
import { positive, whole } from './options.ts';
import { bilstm, cosineBilstm } from './text-models/bilstm.ts';
import { embedding, linearProbe } from './text-models/embedding.ts';
import { kernel } from './text-models/kernel.ts';
import { generativeClassifier, plainLanguageModel, withBackground } from './text-models/likelihood.ts';

const temperature = (fallback: number) => ({ temperature: positive(fallback, 'What the logits are divided by') });
const neighbourOptions = (neighbours: number, metric: Metric) => ({
  neighbours: whole(neighbours, 1, 1000, 'How many nearest rows count'),
  metric: z
    .enum(METRICS)
    .default(metric)
    .describe(`The distance between features: ${METRICS.join(', ')}`),
});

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
  join({
    name: 'simple',
    summary: "A language model's likelihood",
    model: plainLanguageModel,
    detector: likelihoodRatio,
  }),
  ...NOISE_KINDS.map((noise) =>
    join({
      name: `simple-${noise}`,
      summary: `As simple, over a background model of ${noise} noise`,
      model: withBackground(plainLanguageModel, noise),
      detector: likelihoodRatio,
    }),
  ),
  join({
    name: 'gen',
    summary: "A generative classifier's likelihood",
    model: generativeClassifier,
    detector: likelihoodRatio,
  }),
  ...NOISE_KINDS.map((noise) =>
    join({
      name: `gen-${noise}`,
      summary: `As gen, over a background model of ${noise} noise`,
      model: withBackground(generativeClassifier, noise),
      detector: likelihoodRatio,
    }),
  ),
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
