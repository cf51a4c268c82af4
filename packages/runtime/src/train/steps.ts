// "@ood/runtime/steps": the parts of training, for a host that brings encoders and methods of its own, as Node does.
export { type MethodTraits, prepare } from '../examples/prepare.ts';
export { fitKernel } from '../kernel/fit-kernel.ts';
export { KERNEL_OPTIONS, type KernelOptions, withDefaults } from '../kernel/kernel-options.ts';
export { FIRST_THRESHOLD, type FirstThreshold, fitScale } from '../policy/first-threshold.ts';
export { resolveWishes } from '../policy/fit-policy.ts';
export { type Dictionary, foreignTexts, toDictionary } from '../reader/dictionary.ts';
export { withoutPrivateWords } from '../reader/private-words.ts';
export { exampleForm } from '../reader/reader.ts';
export { checkDeclarations } from '../slots/check-declarations.ts';
export { openMatcher } from '../slots/match-declared.ts';
export { DATE_LANGUAGES, SLOT_TYPES } from '../slots/slot-data.ts';
export { type Fitted, finishModel } from './finish-model.ts';
export { KERNEL_TRAITS, withToolsOf } from './fit-with-encoder.ts';
export { mergeAnswers } from './merge-answers.ts';
export { readAnswers } from './read-answers.ts';
export { readTestRows, type TestOptions } from './test-rows.ts';
export { FIRST_WISHES, type IntentOf, TRAIN_RULES, type TrainSettings } from './train.ts';
export { isTrainedOn } from './trained-on.ts';
