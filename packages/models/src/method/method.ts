import type { Cache, Progress } from '@ood/core';
import type { BackendChoice } from '@ood/engine';
import type { Score, Scorer } from '@ood/runtime/internal';
import type { z } from 'zod';

export interface TrainingRow {
  text: string;
  /** An index into `labels`. */
  label: number;
  /** How often the text was given with this label. */
  count: number;
}

/** Checked, trimmed and sorted, so the order of the user's rows cannot matter. */
export interface TrainingData {
  labels: string[];
  /** Distinct rows. Every label has at least one. */
  rows: TrainingRow[];
  /** Texts that belong to no intent. Empty unless the method `usesNegatives`. */
  negatives: string[];
  /** Valid rows that are not trained on, for choosing a checkpoint. May be empty. */
  validation: TrainingRow[];
  /** The texts that will be scored. Only the bench gives them, and only for `vocabulary=all-splits`. */
  heldOutTexts?: readonly string[];
  seed: number;
}

export interface Context {
  backend: BackendChoice;
  threads?: number;
  cache: Cache;
  /** Whether what is computed for a text may be kept in the cache. Always so in training. */
  cacheTexts: boolean;
  onProgress: (progress: Progress) => void;
  onWarning: (message: string) => void;
  signal?: AbortSignal;
  /** A folder or Hub id to take the encoder from, in place of where the model found it. */
  encoder?: string;
}

/** The score that a training row would have had, had it been left out. */
export interface LeftOutScore extends Score {
  /** An index into the training rows. */
  row: number;
}

/**
 * A way to classify. `fit` gives a state, and `open` makes a scorer of it. A model that was just trained and one that
 * was loaded both go through `open`, so they cannot differ.
 *
 * @example
 * const wordiness: Method = {
 *   name: 'wordiness',
 *   summary: 'Long texts are out of scope',
 *   labelFree: true,
 *   fit: async () => ({ state: null }),
 *   open: async () => ({ backend: 'none', score: async (texts) => texts.map(({ length }) => ({ oodScore: length })) }),
 * };
 */
export interface Method<Options = Record<string, unknown>, State = unknown> {
  name: string;
  summary: string;
  /** A Zod schema, with a default, for each option. */
  options?: z.ZodRawShape;
  /** It tells in scope from out of scope, and names no intent. */
  labelFree?: boolean;
  /** `fit` gives `leftOut` scores when there are no validation rows, so no rows need be held out. */
  leavesOneOut?: boolean;
  usesNegatives?: boolean;
  /** Methods of one family reuse each other's trained networks, so the bench runs them in one place. */
  family?: string;
  /** It has a rule of its own, by which a text is out of scope when its `oodScore` is 0 or more. */
  hasBoundary?: boolean;
  /** The state is what a model file stores: JSON-like data and typed arrays. */
  fit(data: TrainingData, options: Options, context: Context): Promise<{ state: State; leftOut?: LeftOutScore[] }>;
  open(state: State, options: Options, context: Context): Promise<Scorer>;
}
