import { createRequire } from 'node:module';
import { BackendError } from '@ood/core';
import type * as Ort from 'onnxruntime-web';
import { type BackendOptions, choose } from '../choice.ts';
import { findAdapter } from '../gpu-adapter.ts';

const require = createRequire(import.meta.url);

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

/**
 * ONNX Runtime, as native code, on WebGPU or as WebAssembly. None needs a compiler. `auto` stays on the CPU.
 *
 * @example
 * const session = await (await startOnnx()).open('model.onnx');
 */
export function startOnnx(options: BackendOptions = {}): Promise<OnnxRuntime> {
  return choose(options, {
    native: async () => wrap('native', loadNative('native')),
    async webgpu() {
      // ONNX Runtime has its own copy of Dawn, which says less of why it finds no GPU.
      await findAdapter();
      return wrap('webgpu', loadNative('webgpu'));
    },
    wasm: async () => wrap('wasm', await import('onnxruntime-web')),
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
      remedy: 'For the fast path, run "npm install --ignore-scripts onnxruntime-node".',
      cause,
    });
  }
}

function wrap(name: OnnxRuntime['name'], ort: typeof Ort): OnnxRuntime {
  return {
    name,
    async open(model) {
      const session = await ort.InferenceSession.create(model as string, {
        logSeverityLevel: 3,
        ...(name === 'webgpu' && { executionProviders: ['webgpu'] }),
        // Each session has its own threads. Left to spin after a run, they would take the cores from the next session.
        extra: { session: { force_spinning_stop: '1' } },
      });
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
