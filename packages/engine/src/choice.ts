import type { Cache, Progress } from '@ood/core';
import { BackendError, InputError } from '@ood/core/errors';

export const BACKEND_CHOICES = ['auto', 'native', 'webgpu', 'wasm'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

export interface BackendOptions {
  /** `auto`, the default, takes the fastest that works. Any other choice never falls back. */
  backend?: BackendChoice;
  /** How many threads ONNX Runtime computes with. By default, the cores that this process may use, up to 16. */
  threads?: number;
  cache?: Cache;
  /** Hears of set-up work. */
  onProgress?: (progress: Progress) => void;
  /** Hears of a fallback, with its reason and remedy. */
  onWarning?: (message: string) => void;
  signal?: AbortSignal;
}

/** The one rule for choosing, shared by the tensor backends and the ONNX runtimes. */
export async function choose<Backend>(
  { backend = 'auto', onWarning }: BackendOptions,
  start: { [Name in Exclude<BackendChoice, 'auto'>]: () => Promise<Backend> },
): Promise<Backend> {
  if (!BACKEND_CHOICES.includes(backend)) throw InputError.unknown('backend', backend, BACKEND_CHOICES);
  if (backend !== 'auto') return start[backend]();
  try {
    return await start.native();
  } catch (error) {
    if (!(error instanceof BackendError)) throw error;
    onWarning?.(
      `Using WebAssembly, which is many times slower than native code, because ${error.reason} ${error.remedy}`,
    );
    return start.wasm();
  }
}
