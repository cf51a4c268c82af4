export { type Dataset, type Example, OUT_OF_SCOPE } from './example.ts';
export { holdOutClasses } from './hold-out-classes.ts';
export { loadDataset } from './load-dataset.ts';
export { DATASET_NAMES } from './manifest.ts';
export { tokenize } from './tokenize.ts';
export { Vocabulary } from './vocabulary.ts';
