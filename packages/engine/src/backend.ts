import { BackendError, Cache } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';
import { type BackendOptions, choose } from './choice.ts';
import { isCuda } from './native/raw-ops.ts';
import { NATIVE_BACKEND, registerNative } from './native/register.ts';
import { setUpBinding, unavailable } from './native/set-up.ts';
import { registerWasm, WASM_BACKEND } from './wasm/register.ts';
import { type Tensors, toTensors, type Weights } from './weights.ts';

export interface TensorBackend {
  name: 'native' | 'native-cuda' | 'wasm';
  /** Runs synchronous tensor code here, whichever backend was last in use, and frees the tensors that it does not return. */
  run<Result>(work: () => Result): Result;
  /** Puts weights here, where they stay until they are disposed of. */
  upload(weights: Weights): Tensors;
}

/** A failed set-up is slow, so a process tries it once for each cache. */
const failedSetUps = new Map<string, BackendError>();

/**
 * Starts a tensor backend. Only `training` may set native TensorFlow up: using a model needs no compiler.
 *
 * @example
 * const backend = await startBackend({ backend: 'auto', training: true, onWarning: console.error });
 * backend.run(() => tf.sum([1, 2]).dataSync()); // [3]
 */
export async function startBackend(options: BackendOptions & { training?: boolean } = {}): Promise<TensorBackend> {
  const { cache = new Cache(), training = false, onProgress, signal } = options;
  return choose(options, {
    async native() {
      const failure = failedSetUps.get(cache.directory);
      if (failure) throw failure;
      try {
        registerNative(await setUpBinding({ cache, build: training, onProgress, signal }));
      } catch (error) {
        if (training && error instanceof BackendError) failedSetUps.set(cache.directory, error);
        throw error;
      }
      if (!(await tf.setBackend(NATIVE_BACKEND))) throw unavailable('TensorFlow did not start.', 'See its log above.');
      return handle(isCuda() ? 'native-cuda' : 'native', NATIVE_BACKEND);
    },
    async wasm() {
      await registerWasm();
      if (!(await tf.setBackend(WASM_BACKEND))) {
        throw new BackendError({
          backend: 'wasm',
          reason: 'it did not start.',
          remedy: 'Run Node with WebAssembly on.',
        });
      }
      return handle('wasm', WASM_BACKEND);
    },
  });
}

function handle(name: TensorBackend['name'], registeredAs: string): TensorBackend {
  const backend: TensorBackend = {
    name,
    run<Result>(work: () => Result): Result {
      // The switch is immediate for a backend that has been started.
      if (tf.getBackend() !== registeredAs) void tf.setBackend(registeredAs);
      let result: Result | undefined;
      tf.tidy(() => {
        result = work();
        return result instanceof tf.Tensor ? result : undefined;
      });
      return result as Result;
    },
    upload: (weights) =>
      backend.run(() => {
        const tensors = toTensors(weights);
        Object.values(tensors).forEach(tf.keep);
        return tensors;
      }),
  };
  return backend;
}
