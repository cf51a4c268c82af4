import { Cache } from '@ood/core';
import { BackendError } from '@ood/core/errors';
import * as tf from '@tensorflow/tfjs-core';
import { type BackendOptions, choose } from '../choice.ts';
import { hasHardwareAdapter } from '../gpu-adapter.ts';
import { outOfGpuMemory } from './gpu-errors.ts';
import { hasNvidiaGpu } from './native/distributions.ts';
import { roundsProducts } from './native/products.ts';
import { isCuda, NATIVE_BACKEND } from './native/raw-ops.ts';
import { registerNative } from './native/register.ts';
import { type NativeFiles, setUpBinding, unavailable } from './native/set-up.ts';
import { registerWasm, WASM_BACKEND } from './wasm/register.ts';
import type { Gpu } from './webgpu/gpu.ts';
import { registerWebGpu } from './webgpu/register.ts';
import { store, WEBGPU_BACKEND } from './webgpu/tensor-store.ts';
import { type Tensors, toTensors, type Weights } from './weights.ts';

export interface TensorBackend {
  name: 'native' | 'native-bfloat16' | 'native-cuda' | 'webgpu' | 'wasm';
  /** WebGPU's running totals. */
  counts?: Readonly<Record<'dispatches' | 'uploadedBytes' | 'readBacks', number>>;
  /**
   * Runs tensor code here, whichever backend was last in use, and frees the tensors that it does not return. The work may
   * await `tensor.data()`, but can use no tensor after its first await.
   */
  run<Result>(work: () => Result): Result;
  /** Puts weights here, where they stay until they are disposed of. */
  upload(weights: Weights): Tensors;
}

export interface TensorBackendOptions extends BackendOptions {
  /** Only training may set native TensorFlow up: using a model needs no compiler. */
  training?: boolean;
}

/** A failed set-up is slow, so a process tries it once for each cache. */
const setUps = new Map<string, Promise<NativeFiles>>();

/**
 * Starts a tensor backend. `auto` takes the first that works of CUDA, WebGPU on a real GPU, native code and WebAssembly.
 *
 * @example
 * const backend = await startBackend({ backend: 'auto', training: true, onWarning: console.error });
 * await backend.run(() => tf.sum([1, 2]).data()); // [3]
 */
export async function startBackend(options: TensorBackendOptions = {}): Promise<TensorBackend> {
  const native = (): Promise<TensorBackend> => startNative(options);
  const webgpu = (): Promise<TensorBackend> => startWebGpu(options);
  if ((options.backend ?? 'auto') === 'auto' && (await hasHardwareAdapter({ ...options, fetch: options.training }))) {
    const cuda = hasNvidiaGpu() ? await native().catch(unlessUnavailable) : undefined;
    return cuda?.name === 'native-cuda' ? cuda : webgpu();
  }
  return choose(options, { native, webgpu, wasm: startWasm });
}

function unlessUnavailable(error: unknown): undefined {
  if (!(error instanceof BackendError)) throw error;
}

function findBinding({
  cache = new Cache(),
  training = false,
  onProgress,
  onWarning,
  signal,
}: TensorBackendOptions): Promise<NativeFiles> {
  // An earlier call may have been aborted, which says nothing of this one.
  const earlier = setUps.get(cache.directory)?.catch((error) => {
    if (error instanceof BackendError) throw error;
  });
  const binding = Promise.resolve(earlier).then(() =>
    setUpBinding({ cache, build: training, onProgress, onWarning, signal }),
  );
  if (training) setUps.set(cache.directory, binding);
  return binding;
}

async function startNative(options: TensorBackendOptions): Promise<TensorBackend> {
  const cudaFailure = await registerNative(await findBinding(options));
  if (cudaFailure) options.onWarning?.(`Not using CUDA, because ${cudaFailure}`);
  if (!(await tf.setBackend(NATIVE_BACKEND))) throw unavailable('TensorFlow did not start.', 'See its log above.');
  return handle(isCuda() ? 'native-cuda' : roundsProducts() ? 'native-bfloat16' : 'native', NATIVE_BACKEND);
}

async function startWebGpu(options: BackendOptions): Promise<TensorBackend> {
  await registerWebGpu(options);
  await tf.setBackend(WEBGPU_BACKEND);
  return handle('webgpu', WEBGPU_BACKEND, store().gpu);
}

async function startWasm(): Promise<TensorBackend> {
  await registerWasm();
  if (await tf.setBackend(WASM_BACKEND)) return handle('wasm', WASM_BACKEND);
  throw new BackendError({ backend: 'wasm', reason: 'it did not start.', remedy: 'Run Node with WebAssembly on.' });
}

function handle(name: TensorBackend['name'], registeredAs: string, gpu?: Gpu): TensorBackend {
  function run<Result>(work: () => Result): Result {
    // The switch is immediate for a backend that has been started.
    if (tf.getBackend() !== registeredAs) void tf.setBackend(registeredAs);
    let result: Result | undefined;
    try {
      tf.tidy(() => {
        result = work();
        return result instanceof tf.Tensor ? result : undefined;
      });
    } catch (error) {
      explain(error);
    }
    // The device works on this while JavaScript prepares what comes next.
    gpu?.submit();
    return (result instanceof Promise ? result.catch(explain) : result) as Result;
  }

  function upload(weights: Weights): Tensors {
    return run(() => {
      const tensors = toTensors(weights);
      Object.values(tensors).forEach(tf.keep);
      return tensors;
    });
  }

  return { name, counts: gpu?.counts, run, upload };
}

/** TensorFlow tells of a full GPU only in its message. */
function explain(error: unknown): never {
  const [detail] =
    /OOM when allocating.*GPU.*|.*CUDA_ERROR_OUT_OF_MEMORY.*/.exec((error as Error)?.message ?? '') ?? [];
  throw detail ? outOfGpuMemory(detail, error) : error;
}
