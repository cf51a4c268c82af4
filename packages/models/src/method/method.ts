import type { Cache, Progress } from '@ood/core';
import type { BackendChoice } from '@ood/engine';
import type { TrainingData } from '@ood/runtime/examples';
import type { Scorer } from '@ood/runtime/model';
import type { Fitted, MethodTraits } from '@ood/runtime/steps';
import type { z } from 'zod';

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
export interface Method<Options = Record<string, unknown>, State = unknown> extends MethodTraits {
  summary: string;
  /** A Zod schema, with a default, for each option. */
  options?: z.ZodRawShape;
  /** It tells in scope from out of scope, and names no intent. */
  labelFree?: boolean;
  /** Methods of one family reuse each other's trained networks, so the bench runs them in one place. */
  family?: string;
  /** It has a rule of its own, by which a text is out of scope when its `oodScore` is 0 or more. */
  hasBoundary?: boolean;
  fit(data: TrainingData, options: Options, context: Context): Promise<Fitted<State>>;
  open(state: State, options: Options, context: Context): Promise<Scorer>;
}
