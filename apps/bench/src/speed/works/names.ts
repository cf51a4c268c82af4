/** docs/performance.md says what each one is. */
export const WORK_NAMES = [
  'lstm-step',
  'gen-step',
  'gen-score',
  'bert-step',
  'bert-epoch',
  'encode',
  'fill',
  'large-filter',
  'lof',
  'grid-snips',
  'grid-rostd',
] as const;

export type WorkName = (typeof WORK_NAMES)[number];
