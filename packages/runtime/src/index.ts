export { InputError, OodError } from '@ood/core/errors';
export type { Example } from './examples/example.ts';
export type { Fallback } from './fallback/fallback.ts';
export type { Model } from './model/model.ts';
export type { Because } from './model/score.ts';
export { type OpenOptions, open } from './open.ts';
export type { Aim } from './policy/aim.ts';
export type { Prediction, RequestVerdict, Verdict } from './policy/decide.ts';
export type { PredictOptions, Thresholds } from './policy/predict-options.ts';
