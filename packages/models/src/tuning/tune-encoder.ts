// Trains a low-rank change to a sentence encoder's kernels (LoRA, Hu et al. 2021), so that it finds the same request.
import { type Cache, Random } from '@ood/core';
import { InputError } from '@ood/core/errors';
import type { BackendOptions } from '@ood/engine';
import { normalise, startBackend, tf, type Weights } from '@ood/engine/tensors';
import { cacheEmbeddings } from '../encoders/cache-embeddings.ts';
import type { Change } from '../encoders/change/change.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { readBert } from '../encoders/read-bert.ts';
import { recipeOf } from '../encoders/recipe.ts';
import { trainNetwork } from '../networks/train-network.ts';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { DEFAULT_ENCODER, isPinned } from '../pretrained/pinned.ts';
import { readTokenizer } from '../pretrained/tokenizer.ts';
import type { BertConfig } from '../pretrained/transformer-config.ts';
import { runBert } from '../transformers/bert.ts';
import { Packing } from '../transformers/packing.ts';
import { type Bot, drawEpisodes, type Episode } from './episodes.ts';
import { checkRecipe, TUNING_RECIPE, type TuningRecipe } from './recipe.ts';
import { requestLoss } from './request-loss.ts';

export interface TuneOptions extends BackendOptions {
  /** It keeps each finished round, so a run that was stopped goes on from there, to the same result. */
  cache: Cache;
  seed: number;
  recipe?: Partial<TuningRecipe>;
}

/** It bounds a step's memory. No text of our corpus is as long. */
const MAX_TOKENS = 64;
const WARM_UP = 0.15;

/**
 * The change that teaches an encoder these bots' intents. It starts from the tuning that the encoder's record has.
 *
 * @example
 * const change = await tuneEncoder(await findEncoder(DEFAULT_ENCODER, { cache }), bots, { cache, seed: 0 });
 */
export async function tuneEncoder(files: ModelFiles, allBots: readonly Bot[], options: TuneOptions): Promise<Change> {
  const { cache, seed, onProgress, signal } = options;
  const recipe = { ...TUNING_RECIPE, ...options.recipe };
  checkRecipe(recipe);
  const { rounds, ...ofRound } = recipe;
  const bots = allBots.map((bot) => bot.filter(({ texts }) => texts.length > 1)).filter((bot) => bot.length > 1);
  if (bots.length === 0) throw new InputError('Tuning needs two intents with two texts each.');
  const { config, weights } = await readTunable(files);
  const tokenizer = await readTokenizer(files.tokenizer);
  const backend = await startBackend({ ...options, training: true });
  const encoder = cacheEmbeddings(await openEncoder(files, options), options);
  const frozen = backend.upload(weights);

  async function runRound(start: Change, round: number, roundSeed: number): Promise<Change> {
    const steps: (Episode & { untuned: Float32Array; count: number })[] = [];
    const episodes = drawEpisodes(bots, recipe.stepsPerRound, recipe, new Random(roundSeed));
    const { data } = (await encoder.embed(episodes.flatMap(({ texts }) => texts))).vectors;
    let end = 0;
    for (const episode of episodes) {
      const size = episode.texts.length * config.hidden_size;
      steps.push({ ...episode, untuned: data.slice(end, end + size), count: 1 });
      end += size;
    }
    return trainNetwork<(typeof steps)[number]>(
      {
        initialise: () => start,
        loss(change, [step]) {
          const batch = step.texts.map((text) => tokenizer.encode(text, MAX_TOKENS));
          const packing = new Packing(batch.map(({ ids }) => ids.length));
          const tuned = normalise(packing.mean(runBert(config, { ...frozen, ...change }, { batch, packing })), 1);
          return requestLoss(tuned, tf.tensor(step.untuned, tuned.shape), step, recipe);
        },
      },
      steps,
      {
        backend,
        sampler: (items) => items.map((item) => [item]),
        epochs: 1,
        batchSize: 1,
        learningRate: recipe.learningRate,
        warmUp: WARM_UP,
        seed: roundSeed,
        onStep: (done, total) =>
          onProgress?.({ step: 'Tuning the encoder', done: round * total + done, total: rounds * total }),
        signal,
      },
    );
  }

  try {
    const random = new Random(seed);
    let change = noChange(weights, recipe.rank, random);
    for (let round = 0; round < rounds; round++) {
      const inputs = [recipeOf(files.record), bots, ofRound, seed, round, backend.name];
      const roundSeed = random.uint32();
      change = await cache.step({ name: 'tuning', version: 1, inputs }, () => runRound(change, round, roundSeed));
    }
    return change;
  } finally {
    tf.dispose(frozen);
    await encoder.dispose();
  }
}

async function readTunable(files: ModelFiles): Promise<{ config: BertConfig; weights: Weights }> {
  const { id, pooling, settings, table } = files.record;
  const isPlainMean = pooling === 'mean' && !table && !settings?.layers.some(({ kind }) => kind === 'dense');
  const bert =
    isPlainMean && (files.config || isPinned(files.record, DEFAULT_ENCODER)) ? await readBert(files) : undefined;
  if (bert && bert.config.model_type !== 'mpnet') return { config: bert.config as BertConfig, weights: bert.weights };
  throw new InputError(
    `${id} cannot be tuned. The default encoder can, and so can a BERT or RoBERTa in safetensors that takes its tokens' mean.`,
  );
}

/** Random directions in, and nothing out. */
function noChange(weights: Weights, rank: number, random: Random): Change {
  const change: Change = {};
  for (const [name, { shape }] of Object.entries(weights).filter(([key]) => key.endsWith('.kernel'))) {
    const [inputs, outputs] = shape;
    const values = Float32Array.from({ length: inputs * rank }, () => random.normal() / Math.sqrt(inputs));
    change[name.replace(/kernel$/, 'left')] = { shape: [inputs, rank], values };
    change[name.replace(/kernel$/, 'right')] = { shape: [rank, outputs], values: new Float32Array(rank * outputs) };
  }
  return change;
}
