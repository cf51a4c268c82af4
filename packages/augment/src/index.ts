export { AUGMENT_KINDS, type AugmentKind, type AugmentOptions, augment } from './augment.ts';
export { chunk } from './chunk.ts';
export { deleteWords, type EditOptions, reorderWords } from './edit-words.ts';
export { type FillOptions, fill } from './fill.ts';
export { filter, type Verdict } from './filter.ts';
export { type Masked, mask } from './mask.ts';
export { replaceSpans, type Steps } from './replace-spans.ts';
export type { ModelOptions } from './run-with-model.ts';
export type { Shifted, Span } from './shifted.ts';
