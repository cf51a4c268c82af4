import { Cache, type Progress } from '@ood/core';
import type { BackendChoice } from '@ood/engine';
import type { Context, Method, Scorer } from '@ood/models/method';
import { checkThreads } from '@ood/runtime/encoder';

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

export const RUN_OPTIONS = [
  'encoder',
  'backend',
  'threads',
  'cache',
  'cachePredictions',
  'onProgress',
  'onWarning',
  'signal',
];

export function createContext(options: RunOptions): Context {
  checkThreads(options.threads);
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

/** Opens a scorer that outlives the call: the call's signal and progress listener hold only while it opens. */
export async function openScorer(
  method: Pick<Method, 'open'>,
  { state, options }: { state: unknown; options: Record<string, unknown> },
  context: Context,
): Promise<Scorer> {
  const { signal, onProgress } = context;
  signal?.throwIfAborted();
  const opening = new AbortController();
  const abort = (): void => opening.abort(signal?.reason);
  let report = onProgress;
  signal?.addEventListener('abort', abort);
  try {
    return await method.open(state, options, { ...context, signal: opening.signal, onProgress: (now) => report(now) });
  } finally {
    signal?.removeEventListener('abort', abort);
    report = () => {};
  }
}
