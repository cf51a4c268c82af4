// "@ood/runtime/train": training, calibration and learning with no Node. A page that only predicts loads none of it.
export { type CalibrateOptions, type Calibration, calibrate } from './calibrate.ts';
export { type LearnOptions, type Lesson, learn } from './learn.ts';
export type { Answer } from './read-answers.ts';
export { type TrainOptions, train } from './train.ts';
