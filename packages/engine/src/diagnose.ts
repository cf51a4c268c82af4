// This lies above both halves of the engine, and neither imports it.
import { cpus } from 'node:os';
import { BackendError } from '@ood/core/errors';
import { fromRows } from '@ood/runtime/math';
import * as tf from '@tensorflow/tfjs-core';
import { findAdapter, mayHaveGpu, noGpu } from './gpu-adapter.ts';
import { startAlgebra } from './matrix/algebra.ts';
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

/** With one of these, the user names a GPU that may be a software one. */
const DRIVER_VARIABLES = ['VK_DRIVER_FILES', 'VK_ADD_DRIVER_FILES', 'VK_ICD_FILENAMES', 'OOD_DAWN'];

const NO_NVIDIA = {
  reason: 'no NVIDIA GPU was found.',
  remedy: 'If there is one, install its driver. CUDA needs Linux.',
};
const NO_CUDA = {
  reason: 'TensorFlow does not see the GPU, or has no kernels for it.',
  remedy:
    'It needs a driver for CUDA 12; TF_CPP_MIN_LOG_LEVEL=0 shows what it misses. For the newest cards, use WebGPU.',
};

/** Tries each backend on a small product. With `training`, native TensorFlow is set up if it has not been. */
export async function diagnose(
  options: Omit<TensorBackendOptions, 'backend' | 'onWarning'> = {},
): Promise<Diagnosis[]> {
  const processor = `${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  const warnings = new Set<string>();
  const attempts = {
    async onnx(backend: TensorBackendOptions['backend']): Promise<[string, ArrayLike<number>]> {
      const algebra = await startAlgebra({ ...options, backend });
      return [algebra.backend, (await algebra.multiply(fromRows([[2]]), fromRows([[3]]))).data];
    },
    async networks(backend: TensorBackendOptions['backend']): Promise<[string, ArrayLike<number>]> {
      const { name, run } = await startBackend({ ...options, backend, onWarning: (message) => warnings.add(message) });
      return [name, await run(() => tf.matMul([[2]], [[3]]).data())];
    },
  };

  const found: Diagnosis[] = [];
  for (const work of ['onnx', 'networks'] as const) {
    const [automatic] = await attempts[work]('auto').catch(() => []);
    for (const backend of ['native', 'webgpu', 'wasm'] as const) {
      try {
        if (backend === 'webgpu' && !mayHaveGpu() && !DRIVER_VARIABLES.some((name) => process.env[name])) throw noGpu();
        // A backend that is asked for by name would fetch Dawn, which a mere look at the machine must not.
        if (backend === 'webgpu') await findAdapter({ ...options, fetch: options.training });
        const [name, product] = await attempts[work](backend);
        if (product[0] !== 6) throw new Error(`it multiplied 2 by 3 and got ${product[0]}`);
        const device =
          backend === 'webgpu' ? await registerWebGpu(options) : name === 'native-cuda' ? 'an NVIDIA GPU' : processor;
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
  const said = [...warnings].find((message) => message.includes('CUDA'))?.replace(/^.*?, because /, '');
  const problem = hasNvidiaGpu() ? (native?.problem ?? { ...NO_CUDA, ...(said && { reason: said }) }) : NO_NVIDIA;
  return [...found, { work: 'networks', backend: 'native-cuda', chosen: false, problem }];
}
