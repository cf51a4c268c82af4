export { adaptiveBoundary, type Boundaries, type BoundaryOptions } from './adaptive-boundary.ts';
export { addedClass } from './added-class.ts';
export {
  type Detection,
  type Detector,
  type DetectorDefinition,
  defineDetector,
  type LabelledRows,
  type RowKind,
  type TrainingRows,
} from './detector.ts';
export { METRICS, type Metric } from './distances.ts';
export { energy } from './energy.ts';
export { entropy } from './entropy.ts';
export { likelihoodRatio } from './likelihood-ratio.ts';
export { localOutlierFactor } from './local-outlier-factor.ts';
export { mahalanobis } from './mahalanobis.ts';
export { maxLogit } from './max-logit.ts';
export { maxSoftmax } from './max-softmax.ts';
export { nearestNeighbour } from './nearest-neighbour.ts';
export { type OpenMaxOptions, openMax } from './open-max.ts';
export { reverseKl } from './reverse-kl.ts';
export { sigmoidThresholds } from './sigmoid-thresholds.ts';
