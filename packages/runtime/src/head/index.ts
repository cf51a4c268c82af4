// "@ood/runtime/similarity": the head's measure of how alike two texts are, for grouping texts that have no labels.
export { charNgrams, type Sparse } from './char-ngrams.ts';
export { type Features, type Lexicon, similarities, sliceFeatures, toFeatures } from './features.ts';
export { type InvertedIndex, invert } from './inverted-index.ts';
