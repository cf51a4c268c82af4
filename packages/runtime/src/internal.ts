// The parts that our own packages train and measure with. Nothing here is promised to stay: programs use "@ood/runtime".

export * from './clean-text.ts';
export * from './file/model-bytes.ts';
export * from './file/model-data.ts';
export * from './head/char-ngrams.ts';
export * from './head/features.ts';
export * from './head/inverted-index.ts';
export * from './head/kernel-function.ts';
export * from './head/ngram-weights.ts';
export * from './head/score-kernel.ts';
export * from './kernel-scorer.ts';
export * from './lease.ts';
export * from './names.ts';
export * from './policy/confidence.ts';
export * from './policy/decide.ts';
export * from './policy/familiarity.ts';
export * from './policy/policy.ts';
export * from './predict.ts';
export * from './reader/index.ts';
export * from './score.ts';
export * from './score-texts.ts';
