// What our own packages need of a model. Nothing here is promised to stay: programs use "@ood/classifier".
export { fitConfidence, type Judged } from './calibration/fit-confidence.ts';
export { checkExamples } from './check-examples.ts';
export { embed, type LeftOutExample, retrain, trainLeavingOut } from './kernel/retrain.ts';
export { partsOf, withData } from './model.ts';
export { readModelFile } from './model-file.ts';
