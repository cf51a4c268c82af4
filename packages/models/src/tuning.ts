export type { Change } from './encoders/change/change.ts';
export { encodeChange } from './encoders/change/change-file.ts';
export { TUNINGS } from './encoders/change/with-tuning.ts';
export type { Bot, Intent } from './tuning/episodes.ts';
export { TUNING_RECIPE, type TuningRecipe } from './tuning/recipe.ts';
export { type TuneOptions, tuneEncoder } from './tuning/tune-encoder.ts';
