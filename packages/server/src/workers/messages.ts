// What the server and a worker say to each other. The first order is a Setup, and each later one a slice of Tasks.
import type { LoadOptions, Model, Prediction, PredictOptions, Progress, Thresholds } from '@ood/classifier';
import type { Doubt } from '@ood/runtime/fallback';

export interface Setup extends Pick<LoadOptions, 'backend' | 'encoder' | 'threads'> {
  /** Only for messages: the file may have changed since. */
  file: string;
  bytes: Uint8Array;
  /** In place of the model's own. A request's own come first. */
  thresholds: Partial<Thresholds>;
  showExamples: boolean;
  /** Each answer gets its `doubt`, for the server to hand it over. */
  findsDoubts?: boolean;
}

/** What the routes need to know of a model, which only the workers hold. */
export interface Description {
  method: string;
  backend: string;
  falseReject: number | null;
  aim: Model['aim'];
  threshold: Model['threshold'];
  calibrationTexts: number;
  builtFrom: Model['data']['builtFrom'];
  intents: { label: string; example?: string }[];
}

export interface Task {
  texts: readonly string[];
  options: PredictOptions;
}

export type Answer = MayHideExamples<Omit<Prediction, 'requests'>> & {
  requests: MayHideExamples<Prediction['requests'][0]>[];
  doubt?: Doubt | null;
};
type MayHideExamples<Whole extends Pick<Prediction, 'nearest'>> = Omit<Whole, 'nearest'> &
  Partial<Pick<Whole, 'nearest'>>;

/** An error loses its class on the way between processes. */
export interface Failure {
  failure: string;
  isBadInput: boolean;
}

export type Report = { progress: Progress } | { warning: string } | { reply: unknown };
