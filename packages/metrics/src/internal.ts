export { classify, type EvaluationOf, evaluate, type Figures, type JudgedRow, scoredOf } from './evaluate.ts';
export { drawHalves, type Lead, leadInterval } from './lead-interval.ts';
