import type { Example } from '@ood/data';
import type { Context, LeftOutScore, Method, TrainingData } from '@ood/models/method';
import type { Embeddings } from '@ood/runtime/encoder';
import type { ModelData } from '@ood/runtime/internal';
import { cleanText, openReader } from '@ood/runtime/internal';
import type { RunOptions } from '../context.ts';
import { type Model, partsOf, withData } from '../model.ts';
import { type TrainOptions, train } from '../train.ts';
import { type FitPlan, fitDefault, type KernelMethodOptions, kernel } from './kernel-method.ts';
import { openStoredEncoder } from './open-kernel.ts';
import { storedKernel } from './stored-kernel.ts';

export type Listeners = Pick<RunOptions, 'onProgress' | 'onWarning' | 'signal'>;

/** The default method under a plan. `onFit` sees what training would keep to itself. */
function planned(plan: FitPlan, onFit?: (data: TrainingData, leftOut: LeftOutScore[]) => void): Method {
  return {
    ...kernel,
    async fit(data, options, context) {
      const { state, leftOut } = await fitDefault(data, options as KernelMethodOptions, context, plan);
      onFit?.(data, leftOut);
      return { state, leftOut: leftOut.filter(({ row }) => row < data.rows.length) };
    },
  };
}

function settingsOf({ options, seed, unknownLabels, falseReject, margin }: ModelData, context: Context): TrainOptions {
  const { backend, threads, cache, encoder, cacheTexts: cachePredictions } = context;
  return { options, seed, unknownLabels, falseReject, margin, backend, threads, cache, encoder, cachePredictions };
}

/**
 * Trains on other examples with a model's own encoder and settings, and keeps its notes. With `keepThreshold` no rows are
 * left out to find one, which saves most of the work, and the old model's calibration stays.
 */
export async function retrain(
  model: Model,
  examples: readonly Example[],
  { keepThreshold = false, ...listeners }: Listeners & { keepThreshold?: boolean } = {},
): Promise<Model> {
  const { data, context } = partsOf(model);
  const method = planned({
    earlier: { ...storedKernel(data, 'learn'), copy: context.encoder },
    leaveOut: keepThreshold ? 'none' : 'enough',
  });
  // Warnings about the examples were given when they were first trained on.
  const fresh = await train(examples, { ...settingsOf(data, context), ...listeners, onWarning() {}, method });
  const { notes, calibration, calibrated, confidence } = data;
  const kept = withData(fresh, keepThreshold ? { notes, calibration, calibrated, confidence } : { notes });
  await fresh.dispose();
  return kept;
}

export interface LeftOutExample {
  text: string;
  /** Null for an out-of-scope example. */
  label: string | null;
  oodScore: number;
  /** In the order of `model.labels`. */
  classScores: ArrayLike<number>;
}

/**
 * Trains, and scores each distinct example under a model that lacks it. An intent's only example gets no score.
 * `like` is a model whose encoder and settings to take, or the settings themselves.
 */
export async function trainLeavingOut(
  examples: readonly Example[],
  like: Model | Omit<TrainOptions, 'method' | 'validation'>,
  listeners: Listeners = {},
): Promise<{ model: Model; leftOut: LeftOutExample[] }> {
  const parts = 'predict' in like ? partsOf(like) : undefined;
  let leftOut: LeftOutExample[] = [];
  const method = planned(
    { earlier: parts && { ...storedKernel(parts.data, 'be checked'), copy: parts.context.encoder }, leaveOut: 'all' },
    (data, scores) => {
      const { rows, negatives, labels } = data;
      leftOut = scores.map(({ row, oodScore, classScores = [] }) => ({
        text: rows[row]?.text ?? negatives[row - rows.length],
        label: row < rows.length ? labels[rows[row].label] : null,
        oodScore,
        classScores,
      }));
    },
  );
  const settings = parts ? settingsOf(parts.data, parts.context) : (like as TrainOptions);
  return { model: await train(examples, { ...settings, ...listeners, method }), leftOut };
}

/** The model's encoder's vectors of texts, in the form in which it embeds examples. Pass a prediction's `readAs ?? text`. */
export async function embed(model: Model, texts: readonly string[], listeners: Listeners = {}): Promise<Embeddings> {
  const { data, context } = partsOf(model);
  const state = storedKernel(data, 'group texts');
  const { onProgress = context.onProgress, signal } = listeners;
  const encoder = await openStoredEncoder(state, { ...context, onProgress, signal });
  const formOf = state.reader ? openReader(state.reader, encoder).formOf : String;
  return encoder.embed(texts.map((text) => formOf(cleanText(text).text))).finally(encoder.dispose);
}
