export { InputError, OodError } from '@ood/core/errors';
export { type ExportedModel, type OpenOptions, open } from './open.ts';
export type { Prediction } from './policy/decide.ts';
export type { PredictOptions } from './policy/policy.ts';
