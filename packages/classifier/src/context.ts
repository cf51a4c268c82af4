import { Cache, type Progress } from '@ood/core';
import type { BackendChoice } from '@ood/engine';
import type { Context } from '@ood/models/method';
import { anything, boolean, LISTENERS, type Rules, string } from '@ood/runtime/checks';
import { THREADS } from '@ood/runtime/encoder';

/** What `train` and `load` both take. */
export interface RunOptions {
  /** `auto`, the default, takes the fastest that works. Any other choice never falls back. */
  backend?: BackendChoice;
  /** The sentence encoder: a Hub id, or a folder. In `load` it must be the one that the model was trained with. */
  encoder?: string;
  /** How many threads the encoder and matrix products use. By default, the cores that this process may use. */
  threads?: number;
  cache?: Cache;
  /** Keeps what prediction computes in the cache, for callers who score the same texts with many models. */
  cachePredictions?: boolean;
  onProgress?: (progress: Progress) => void;
  /** By default `console.warn`. A message is given once. */
  onWarning?: (message: string) => void;
  signal?: AbortSignal;
}

export const RUN_RULES: Rules<RunOptions> = {
  encoder: string,
  backend: anything,
  threads: THREADS,
  cache: anything,
  cachePredictions: boolean,
  ...LISTENERS,
};

export function createContext(options: RunOptions): Context {
  const { backend = 'auto', cache = new Cache(), onProgress = () => {}, onWarning = console.warn } = options;
  const given = new Set<string>();
  return {
    backend,
    threads: options.threads,
    cache,
    cacheTexts: options.cachePredictions ?? false,
    encoder: options.encoder,
    onProgress,
    onWarning(message) {
      if (!given.has(message)) onWarning(message);
      given.add(message);
    },
    signal: options.signal,
  };
}
