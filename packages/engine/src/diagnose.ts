import { cpus } from 'node:os';
import { BackendError } from '@ood/core';
import * as tf from '@tensorflow/tfjs-core';
import { gemmModel } from './onnx/gemm-model.ts';
import { startOnnx } from './onnx/runtime.ts';
import { startBackend, type TensorBackendOptions } from './tensors/backend.ts';
import { hasNvidiaGpu } from './tensors/native/distributions.ts';
import { registerWebGpu } from './tensors/webgpu/register.ts';

export interface Diagnosis {
  /** `networks` are the LSTMs and transformers. `onnx` is the default encoder, and matrix algebra. */
  work: 'onnx' | 'networks';
  backend: string;
  /** Whether `auto` takes it now. */
  chosen: boolean;
  /** What it computes on, if it works. */
  device?: string;
  problem?: { reason: string; remedy: string };
}

const NO_NVIDIA = {
  reason: 'no NVIDIA GPU was found.',
  remedy: 'If there is one, install its driver. CUDA needs Linux.',
};
const NO_CUDA = {
  reason: 'TensorFlow does not see the GPU.',
  remedy: 'Run with TF_CPP_MIN_LOG_LEVEL=0 to see why. It needs a driver for CUDA 12.',
};

/** Tries each backend on a small product. With `training`, native TensorFlow is set up if it has not been. */
export async function diagnose(
  options: Omit<TensorBackendOptions, 'backend' | 'onWarning'> = {},
): Promise<Diagnosis[]> {
  const processor = `${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  const attempts = {
    async onnx(backend: TensorBackendOptions['backend']): Promise<[string, ArrayLike<number>]> {
      const runtime = await startOnnx({ ...options, backend });
      const [a, b] = [2, 3].map((value) => ({ data: Float32Array.of(value), dims: [1, 1] }));
      return [runtime.name, (await (await runtime.open(gemmModel(false, false))).run({ a, b }, 'y')).data];
    },
    async networks(backend: TensorBackendOptions['backend']): Promise<[string, ArrayLike<number>]> {
      const { name, run } = await startBackend({ ...options, backend });
      return [name, await run(() => tf.matMul([[2]], [[3]]).data())];
    },
  };

  const found: Diagnosis[] = [];
  for (const work of ['onnx', 'networks'] as const) {
    const [automatic] = await attempts[work]('auto').catch(() => []);
    for (const backend of ['native', 'webgpu', 'wasm'] as const) {
      try {
        const [name, product] = await attempts[work](backend);
        if (product[0] !== 6) throw new Error(`it multiplied 2 by 3 and got ${product[0]}`);
        const device =
          backend === 'webgpu' ? await registerWebGpu() : name === 'native-cuda' ? 'an NVIDIA GPU' : processor;
        found.push({ work, backend: name, chosen: name === automatic, device });
      } catch (error) {
        const { reason, remedy } =
          error instanceof BackendError ? error : { reason: (error as Error).message, remedy: 'Use another backend.' };
        found.push({ work, backend, chosen: false, problem: { reason, remedy } });
      }
    }
  }
  if (found.some(({ backend }) => backend === 'native-cuda')) return found;
  const native = found.find(({ work, backend }) => work === 'networks' && backend === 'native');
  const problem = hasNvidiaGpu() ? (native?.problem ?? NO_CUDA) : NO_NVIDIA;
  return [...found, { work: 'networks', backend: 'native-cuda', chosen: false, problem }];
}
