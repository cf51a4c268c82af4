export { Cache, type Progress } from '@ood/core';
export { BackendError, DownloadError, InputError, OodError } from '@ood/core/errors';
export { type Example, type ReadOptions, readExamples } from '@ood/data';
export type { Context, Method, Score, Scorer, TrainingData, WordShare } from '@ood/models/method';
export type {
  Aim,
  FoundSlot,
  Prediction,
  PredictOptions,
  SlotDeclaration,
  SlotDeclarations,
  Thresholds,
} from '@ood/runtime';
export type { CalibrateOptions } from '@ood/runtime/train';
export type { EvaluatedRow, Evaluation } from './evaluate.ts';
export { type LoadOptions, load } from './load.ts';
export { loadMethod } from './load-method.ts';
export type { Calibration, Model } from './model.ts';
export { resolveOptions } from './options.ts';
export { type TrainOptions, train } from './train.ts';
