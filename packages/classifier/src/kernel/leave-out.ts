// "@ood/classifier/leave-out": what `check` needs of the default method.
import type { Example, TrainingData } from '@ood/runtime/examples';
import { type LeftOutScore, type Model, requireKernel } from '@ood/runtime/model';
import { fitKernel, KERNEL_TRAITS, prepare, withDefaults, withToolsOf } from '@ood/runtime/steps';
import { createContext } from '../context.ts';
import { resolveOptions } from '../options.ts';
import type { TrainOptions } from '../train.ts';
import { fitInNode, kernel, type NodeKernelOptions } from './kernel-method.ts';

export interface LeftOutExample {
  text: string;
  /** Null for an out-of-scope example. */
  label: string | null;
  oodScore: number;
  /** In the order of the labels. */
  classScores: ArrayLike<number>;
}

/**
 * Scores each distinct example under a model that lacks it. An intent's only example gets no score. `like` is a model
 * whose encoder and options to take.
 */
export async function leaveEachOut(
  examples: readonly Example[],
  settings: TrainOptions,
  like?: Model,
): Promise<{ labels: string[]; leftOut: LeftOutExample[] }> {
  const { data } = prepare(examples, KERNEL_TRAITS, settings);
  const { rows, negatives, labels } = data;
  // An encoder that was tuned on the examples has learnt their wrong labels too.
  const lends = like && requireKernel(like.data, 'be checked').tunedOn.length === 0;
  const { leftOut } = await (lends ? fitLike(like, data, settings) : fitAnew(data, settings));
  return {
    labels,
    leftOut: leftOut.map(({ row, oodScore, classScores = [] }) => ({
      text: rows[row]?.text ?? negatives[row - rows.length],
      label: row < rows.length ? labels[rows[row].label] : null,
      oodScore,
      classScores,
    })),
  };
}

function fitLike(model: Model, data: TrainingData, settings: TrainOptions): Promise<{ leftOut: LeftOutScore[] }> {
  const plan = { ...settings, stored: requireKernel(model.data, 'be checked'), leaveAllOut: true };
  return withToolsOf(model, settings, (tools) => fitKernel(data, withDefaults(model.data.options), tools, plan));
}

function fitAnew(data: TrainingData, settings: TrainOptions): Promise<{ leftOut: LeftOutScore[] }> {
  const options = resolveOptions(kernel, { encoder: settings.encoder }) as unknown as NodeKernelOptions;
  return fitInNode(data, options, createContext(settings), true);
}
