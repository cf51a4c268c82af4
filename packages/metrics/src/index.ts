export { type PrecisionRecallPoint, precisionRecallCurve, type RocPoint, rocCurve } from './curves.ts';
export { type DetectionMetrics, detectionMetrics } from './detection-metrics.ts';
export { type FalseRejectIntervalOptions, falseRejectInterval } from './false-reject-interval.ts';
export { handOffSavings, type Saving } from './hand-off-savings.ts';
export { bestMacroF1Threshold, macroF1At } from './macro-f1.ts';
export { meanAndDeviation } from './mean-and-deviation.ts';
export { type Classified, type LabelMetrics, type OpenWorldMetrics, openWorldMetrics } from './open-world-metrics.ts';
export { pairedInterval } from './paired-interval.ts';
export type { Scored } from './scored.ts';
