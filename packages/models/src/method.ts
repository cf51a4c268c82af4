// What a method is, and the helpers that declare its options. The default method and the papers' both build on it.
export type { Score, Scorer, WordShare } from '@ood/runtime/internal';
export type { Context, LeftOutScore, Method, TrainingData, TrainingRow } from './method/method.ts';
export { between, modelOption, type OptionsOf, positive, whole } from './method/options.ts';
