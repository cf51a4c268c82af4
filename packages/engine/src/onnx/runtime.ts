import { createRequire } from 'node:module';
import { BackendError } from '@ood/core/errors';
import { usableCores } from '@ood/core/usable-cores';
import { checkThreads, createSession, type OnnxModule } from '@ood/runtime/encoder';
import type * as Ort from 'onnxruntime-web';
import { type BackendOptions, choose } from '../choice.ts';
import { findAdapter } from '../gpu-adapter.ts';
import { nativeRemedy, thisSystem } from './native-remedy.ts';

const require = createRequire(import.meta.url);
/** Our products are too small to gain from more. */
const MAX_DEFAULT_THREADS = 16;
let defaultThreads: number | undefined;

export interface OnnxTensor {
  data: Float32Array | BigInt64Array;
  dims: readonly number[];
}

export interface OnnxSession {
  inputNames: readonly string[];
  outputNames: readonly string[];
  /** Computes one output, which must be of 32-bit floats. */
  run(inputs: Record<string, OnnxTensor>, output: string): Promise<{ data: Float32Array; dims: readonly number[] }>;
}

export interface OnnxRuntime {
  name: 'native' | 'webgpu' | 'wasm';
  open(model: string | Uint8Array): Promise<OnnxSession>;
}

/** `onnx` and `threads` are the options that "@ood/runtime" takes. */
export interface ChosenOnnxRuntime extends OnnxRuntime {
  onnx: OnnxModule;
  threads: number;
}

/**
 * ONNX Runtime, as native code, on WebGPU or as WebAssembly. None needs a compiler. `auto` stays on the CPU.
 *
 * @example
 * const session = await (await startOnnx()).open('model.onnx');
 */
export async function startOnnx(options: BackendOptions = {}): Promise<ChosenOnnxRuntime> {
  checkThreads(options.threads);
  defaultThreads ??= Math.min(usableCores(), MAX_DEFAULT_THREADS);
  const threads = options.threads ?? defaultThreads;
  return choose(options, {
    native: async () => wrap('native', loadNative('native'), threads),
    async webgpu() {
      // ONNX Runtime has its own copy of Dawn, which says less of why it finds no GPU.
      await findAdapter({ ...options, fetch: true });
      return wrap('webgpu', loadNative('webgpu'), threads);
    },
    wasm: async () => wrap('wasm', await import('onnxruntime-web'), threads),
  });
}

function loadNative(backend: OnnxRuntime['name']): typeof Ort {
  // Its Linux and macOS builds would otherwise report usage to Microsoft.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  try {
    return require('onnxruntime-node');
  } catch (cause) {
    throw new BackendError({
      backend,
      reason: `onnxruntime-node does not load (${(cause as Error).message.split('\n')[0]}).`,
      remedy: nativeRemedy(thisSystem()),
      cause,
    });
  }
}

function wrap(name: OnnxRuntime['name'], ort: typeof Ort, threads: number): ChosenOnnxRuntime {
  const create: OnnxModule['InferenceSession']['create'] = (model, options) =>
    ort.InferenceSession.create(model, { ...options, executionProviders: ['webgpu'] });
  const onnx: OnnxModule = name === 'webgpu' ? { Tensor: ort.Tensor, InferenceSession: { create } } : ort;
  return {
    name,
    onnx,
    threads,
    async open(model) {
      const session = await createSession(onnx, model, threads);
      return {
        inputNames: session.inputNames,
        outputNames: session.outputNames,
        async run(inputs, output) {
          const feeds = Object.entries(inputs).map(([input, { data, dims }]) => [
            input,
            data instanceof Float32Array ? new ort.Tensor('float32', data, dims) : new ort.Tensor('int64', data, dims),
          ]);
          const { data, dims } = (await session.run(Object.fromEntries(feeds), [output]))[output];
          return { data: data as Float32Array, dims };
        },
      };
    },
  };
}
