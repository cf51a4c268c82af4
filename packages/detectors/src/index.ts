export {
  type Detection,
  type Detector,
  type DetectorDefinition,
  defineDetector,
  type RowKind,
  type TrainingRows,
} from './detector.ts';
export { energy } from './energy.ts';
export { entropy } from './entropy.ts';
export { familiarity } from './familiarity.ts';
export { METRICS, type Metric } from './find-neighbours.ts';
export { likelihoodRatio } from './likelihood-ratio.ts';
export { localOutlierFactor } from './local-outlier-factor.ts';
export { maxLogit } from './max-logit.ts';
export { maxSoftmax } from './max-softmax.ts';
export { reverseKl } from './reverse-kl.ts';
