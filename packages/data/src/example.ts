import type { Example, Slot } from '@ood/runtime/examples';

export type { Example, Slot };

/** The label of a dataset's rows that belong to none of its classes, as the papers write it. It is one of the usual labels for out of scope. */
export const NO_CLASS = 'oos';

/** Texts are trimmed. Out-of-scope rows have the label `NO_CLASS`, and `train` has none. */
export interface Dataset {
  name: string;
  train: Example[];
  validation: Example[];
  test: Example[];
}
