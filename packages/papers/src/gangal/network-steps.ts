import { hashOf, stepEach } from '@ood/core';
import { startBackend, type Weights } from '@ood/engine/tensors';
import { openWorldMetrics } from '@ood/metrics';
import type { Context, OptionsOf } from '@ood/models/method';
import {
  type BilstmOutput,
  type BilstmSpec,
  bilstmClassifier,
  type LanguageModelOutput,
  type LanguageModelSpec,
  languageModel,
  likeLengths,
  type Network,
  runNetwork,
  type Sentence,
  trainNetwork,
  type Words,
} from '@ood/models/networks';
import { argMax, sum } from '@ood/runtime/math';
import { defaultBatchSize, type trainingOptions } from '../network-options.ts';

/** Raise it when a network would train or score differently. */
const STEP_VERSION = 2;
const BATCHES = { steps: 160, most: 128 };

export interface TrainedNetwork<Spec> {
  spec: Spec;
  weights: Weights;
}

interface Architecture<Spec, Output> {
  build(spec: Spec): Network<Output>;
  /** How good a checkpoint is, from its outputs for the validation sentences. Higher is better. */
  merit(outputs: Output[], validation: Sentence[]): number;
}

export const BILSTM: Architecture<BilstmSpec, BilstmOutput> = {
  build: bilstmClassifier,
  merit: (outputs, validation) =>
    macroF1(
      outputs.map(({ logits }) => logits),
      validation,
    ),
};

export const LANGUAGE_MODEL: Architecture<LanguageModelSpec, LanguageModelOutput> = {
  build: languageModel,
  merit(outputs, validation) {
    const posteriors = outputs.map(({ logPosterior }) => logPosterior);
    if (posteriors[0].length > 1) return macroF1(posteriors, validation);
    return sum(outputs.map(({ logProbabilities }, row) => validation[row].count * sum(logProbabilities)));
  },
};

function macroF1(classScores: Float32Array[], validation: Sentence[]): number {
  const repeated = (label: (row: number) => number): string[] =>
    validation.flatMap(({ count }, row) => Array<string>(count).fill(String(label(row))));
  return openWorldMetrics({
    truth: repeated((row) => validation[row].label),
    predicted: repeated((row) => argMax(classScores[row])),
    labels: Array.from(classScores[0].keys(), String),
  }).f1Known;
}

interface Job<Spec> {
  title: string;
  spec: Spec;
  sentences: Sentence[];
  /** With none, the last epoch's weights are kept. */
  validation: Sentence[];
  options: OptionsOf<typeof trainingOptions>;
  seed: number;
}

/** Trains a network, or takes it from the cache, where every method that needs it finds it. */
export async function fitNetwork<Spec, Output>(
  { build, merit }: Architecture<Spec, Output>,
  { title, spec, sentences, validation, options, seed }: Job<Spec>,
  context: Context,
): Promise<TrainedNetwork<Spec>> {
  const backend = await startBackend({ ...context, training: true });
  const { epochs, learningRate, batchSize = defaultBatchSize(sentences.length, BATCHES) } = options;
  const schedule = { epochs, learningRate, batchSize, seed };
  const inputs = { spec, sentences, validation, schedule, backend: backend.name };
  const weights = await context.cache.step({ name: 'network', version: STEP_VERSION, inputs }, () => {
    const network = build(spec);
    const texts = validation.map(({ words }) => words);
    const rate = async (candidate: Weights): Promise<number> =>
      merit(await runNetwork(network, candidate, texts, backend), validation);
    return trainNetwork(network, sentences, {
      ...schedule,
      backend,
      sampler: likeLengths(({ words }) => words.length),
      merit: validation.length > 0 ? rate : undefined,
      onStep: (done, total) => context.onProgress({ step: `Training ${title}`, done, total }),
      signal: context.signal,
    });
  });
  return { spec, weights };
}

export interface OpenNetwork<Output> {
  backend: string;
  run(sentences: Words[]): Promise<Output[]>;
}

export async function openNetwork<Spec, Output>(
  { build }: Architecture<Spec, Output>,
  trained: TrainedNetwork<Spec>,
  context: Context,
): Promise<OpenNetwork<Output>> {
  const backend = await startBackend(context);
  const network = build(trained.spec);
  const run = (sentences: Words[]): Promise<Output[]> => runNetwork(network, trained.weights, sentences, backend);
  if (!context.cacheTexts) return { backend: backend.name, run };
  // Sentence by sentence, because a threshold is set on some of the rows that are scored later.
  const step = {
    name: 'network-outputs',
    version: STEP_VERSION,
    inputs: [hashOf(trained), backend.name],
    // Each shard pads its last batch of each length, so they are large.
    shardCharacters: 1_000_000,
    title: (texts: number): string => `Scoring ${texts} texts`,
    cache: context.cache,
  };
  const split = (key: string): Words => (key ? key.split(' ') : []);
  return {
    backend: backend.name,
    run: (sentences) =>
      stepEach(
        step,
        sentences.map((words) => words.join(' ')),
        (keys) => run(keys.map(split)),
      ),
  };
}
