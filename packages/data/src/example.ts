/** A text and the intent that it expresses. */
export interface Example {
  text: string;
  label: string;
}

/** The label of a dataset's rows that belong to none of its classes. */
export const OUT_OF_SCOPE = 'oos';

/** Texts are trimmed. Out-of-scope rows have the label `OUT_OF_SCOPE`, and `train` has none. */
export interface Dataset {
  name: string;
  train: Example[];
  validation: Example[];
  test: Example[];
}
