// What a method is, and the helpers that declare its options. The default method and the papers' both build on it.
export type { TrainingData, TrainingRow } from '@ood/runtime/examples';
export type { LeftOutScore, Score, Scorer, WordShare } from '@ood/runtime/model';
export type { Context, Method } from './method/method.ts';
export { between, modelOption, type OptionsOf, positive, whole } from './method/options.ts';
