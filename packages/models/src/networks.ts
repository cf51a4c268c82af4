export { balancedClasses, likeLengths, type Sampler } from './networks/batches.ts';
export { type BilstmOutput, type BilstmSpec, bilstmClassifier } from './networks/bilstm-classifier.ts';
export { type LanguageModelOutput, type LanguageModelSpec, languageModel } from './networks/language-model.ts';
export type { Network, Sentence, Trainable, Words } from './networks/network.ts';
export { runNetwork } from './networks/run-network.ts';
export { type Schedule, type TrainNetworkOptions, trainNetwork } from './networks/train-network.ts';
