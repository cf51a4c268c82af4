import type { Fallback } from '@ood/runtime/fallback';

/** What labels texts in a person's place. `languageModel` of `@ood/llm` makes one. */
export interface Teacher {
  /** What its answers are marked with. */
  name: string;
  /** What its answers are stored under. By default its name. */
  id?: string;
  label: Fallback;
}
