// "@ood/runtime/examples": what an example is, when two texts are the same, and how labels are read.
export { checkExamples } from './check-examples.ts';
export { cleanText } from './clean-text.ts';
export {
  type Example,
  isUsersMessage,
  type Origin,
  type PlacedExample,
  type Slot,
  type TrainingData,
  type TrainingRow,
  tellsOfTraffic,
} from './example.ts';
export { fewOfEach } from './few-of-each.ts';
export { lookalike } from './lookalike.ts';
export { meansOutOfScope, OUT_OF_SCOPE, type UnknownLabel, USUAL_UNKNOWN_LABELS } from './out-of-scope.ts';
export { type LabelOptions, readLabels } from './read-labels.ts';
export { countMessages, type Logged, sampleTraffic, tally } from './tally-log.ts';
export { fingerprints, textKey } from './text-key.ts';
