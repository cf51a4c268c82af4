import { hashOf, Random, stepEach } from '@ood/core';
import { InputError } from '@ood/core/errors';
import type { Weights } from '@ood/engine/tensors';
import { findModel, findRecordedModel, type ModelFiles, type ModelRecord, TUNED_ENCODER } from '@ood/models';
import type { Context, OptionsOf, TrainingData, TrainingRow } from '@ood/models/method';
import { balancedClasses, likeLengths, trainNetwork } from '@ood/models/networks';
import {
  type FrozenBert,
  type Head,
  type LabelledStates,
  openFrozenBert,
  runTop,
  startBackend,
  type TensorBackend,
  type TopOutput,
  trainableTop,
} from '@ood/models/transformers';
import { argMax, fromRows, type Matrix, sum } from '@ood/runtime/math';
import { defaultBatchSize } from '../network-options.ts';
import type { tunedOptions } from './tuned-options.ts';

/** Raise it when the network would train or score differently. */
const STEP_VERSION = 1;
/** In few epochs, batches of 32 learn more than the papers' 128. */
const BATCHES = { steps: 40, most: 32 };
/** The frozen layers' output for the training rows is held in memory: for BERT-base, 3 kB for four characters. */
const MAX_CHARACTERS = 20_000_000;
/** Few rows are run with dropout several times, until there are this many. */
const LEAST_NOISY_ROWS = 1000;

type Options = OptionsOf<typeof tunedOptions>;

/** What a model file keeps: the trained layers, and where to find the frozen ones. */
export interface TunedEncoder {
  encoder: ModelRecord;
  weights: Weights;
  /** By default a softmax. */
  head?: Head;
}

export interface Tuning {
  tuned: TunedEncoder;
  /** Those of the training rows, and then those of the added class. */
  features: Matrix;
  labels: Int32Array;
  /** The same rows, one or more times over, with dropout on. */
  noisy: Matrix;
  validationFeatures: Matrix;
}

/** Trains the top of an encoder on the intents. Any `negatives` make one more class, and every batch is then balanced. */
export async function tuneEncoder(
  data: TrainingData,
  options: Options,
  context: Context,
  head?: Head,
): Promise<Tuning> {
  const { rows: known, negatives, validation, seed } = data;
  const rows = [...known, ...negatives.map((text) => ({ text, label: data.labels.length, count: 1 }))];
  const characters = sum([...rows, ...validation].map(({ text }) => text.length));
  if (characters > MAX_CHARACTERS) {
    throw new InputError(
      `The texts have ${characters} characters; the limit for tuning an encoder is ${MAX_CHARACTERS}.`,
    );
  }
  const files = await findModel(options.encoder, TUNED_ENCODER, context);
  const backend = await startBackend({ ...context, training: true });
  const bert = await openFrozen(files, options, backend, context);
  const { epochs, learningRate, warmUp, patience, batchSize = defaultBatchSize(known.length, BATCHES) } = options;
  const schedule = { epochs, learningRate, warmUp, patience, batchSize, seed };
  const spec = { ...bert, head };
  const labels = Int32Array.from(rows, ({ label }) => label);
  const { signal } = context;

  const inputs = [files.record.checksums, bert.depth, options.maxTokens, rows, validation, schedule, backend.name];
  const { weights, ...features } = await context.cache.step(
    { name: 'tuning', version: STEP_VERSION, inputs: head ? [...inputs, head] : inputs },
    async () => {
      const all: TrainingRow[] = [...rows, ...validation];
      const read = await bert.read(all.map(({ text }) => text));
      const items = all.map(({ label }, row) => ({ states: read[row].states, label, count: 1 }));
      const [training, held] = [items.slice(0, rows.length), items.slice(rows.length)];
      const run = (candidate: Weights, among: LabelledStates[], random?: Random): Promise<TopOutput[]> =>
        runTop(
          { spec, weights: candidate },
          among.map(({ states }) => states),
          { backend, random, signal },
        );
      const accuracy = async (candidate: Weights): Promise<number> =>
        (await run(candidate, held)).filter(({ logits }, row) => argMax(logits) === held[row].label).length /
        held.length;
      const lengthOf = ({ states }: LabelledStates): number => states.rows;

      const classes = data.labels.length + Math.min(negatives.length, 1);
      const trained = await trainNetwork(await trainableTop(spec, { classes, file: files.model }), training, {
        ...schedule,
        backend,
        sampler:
          negatives.length > 0
            ? balancedClasses(lengthOf, Math.ceil(known.length / data.labels.length))
            : likeLengths(lengthOf),
        merit: held.length > 0 ? accuracy : undefined,
        onStep: (done, total) => context.onProgress({ step: 'Tuning the encoder', done, total }),
        signal,
      });
      const featuresOf = async (among: LabelledStates[], random?: Random): Promise<Matrix> =>
        fromRows((await run(trained, among, random)).map((output) => output.features));
      const repeated = Array.from({ length: Math.ceil(LEAST_NOISY_ROWS / rows.length) }, () => training).flat();
      return {
        weights: trained,
        features: await featuresOf(training),
        noisy: await featuresOf(repeated, new Random(seed)),
        validationFeatures: await featuresOf(held),
      };
    },
  );
  return { tuned: { encoder: files.record, weights, ...(head && { head }) }, labels, ...features };
}

export interface TunedReader {
  backend: string;
  read(texts: readonly string[]): Promise<{ features: Matrix; logits: Matrix; truncated: boolean[] }>;
}

export async function openTunedEncoder(tuned: TunedEncoder, options: Options, context: Context): Promise<TunedReader> {
  const files = await findRecordedModel(tuned.encoder, TUNED_ENCODER, context, context.encoder);
  const backend = await startBackend(context);
  const bert = await openFrozen(files, options, backend, context);
  const read: TunedReader['read'] = async (texts) => {
    const frozen = await bert.read(texts);
    const outputs = await runTop(
      { spec: { ...bert, head: tuned.head }, weights: tuned.weights },
      frozen.map(({ states }) => states),
      { backend },
    );
    return {
      features: fromRows(outputs.map(({ features }) => features)),
      logits: fromRows(outputs.map(({ logits }) => logits)),
      truncated: frozen.map(({ truncated }) => truncated),
    };
  };
  if (!context.cacheTexts) return { backend: backend.name, read };
  const identity = [hashOf(tuned), options.maxTokens, backend.name];
  return {
    backend: backend.name,
    read: (texts) =>
      context.cache.step({ name: 'tuned-outputs', version: STEP_VERSION, inputs: [identity, texts] }, () =>
        read(texts),
      ),
  };
}

/** The frozen layers run once for a text, whatever the seed, the method or the share of known classes. */
async function openFrozen(
  files: ModelFiles,
  options: Options,
  backend: TensorBackend,
  context: Context,
): Promise<FrozenBert> {
  const bert = await openFrozenBert(files, options, backend);
  if (!context.cacheTexts) return bert;
  const step = {
    ...context,
    name: 'frozen-layers',
    version: 1,
    inputs: [files.record.checksums, bert.depth, options.maxTokens, backend.name],
    shardCharacters: 30_000,
    title: (texts: number): string => `Encoding ${texts} ${texts === 1 ? 'text' : 'texts'}`,
  };
  return { ...bert, read: (texts) => stepEach(step, texts, (missing) => bert.read(missing, context.signal)) };
}
