import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { loadOnce } from '@ood/runtime/encoder';
import * as tf from '@tensorflow/tfjs-core';
import { hasNvidiaGpu } from './distributions.ts';
import { probeCuda } from './probe-cuda.ts';
import { multiplyMatricesUnbatched } from './products.ts';
import { NATIVE_BACKEND } from './raw-ops.ts';
import { findNodePackage, unavailable } from './set-up.ts';

const require = createRequire(import.meta.url);

const registered = new Map<string, Promise<string | undefined>>();

/**
 * Does what importing `@tensorflow/tfjs-node-gpu` would, but with the binding at the given path. If TensorFlow cannot
 * compute on the machine's GPU, it is kept to the CPU, and this gives the reason.
 */
export function registerNative(bindingPath: string): Promise<string | undefined> {
  return loadOnce(registered, NATIVE_BACKEND, async () => {
    setDefaults();
    const cudaFailure = hasNvidiaGpu() ? await probeCuda(bindingPath) : undefined;
    if (cudaFailure) process.env.CUDA_VISIBLE_DEVICES = '-1';
    load(bindingPath);
    return cudaFailure;
  });
}

function setDefaults(): void {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // oneDNN's products are a fifth faster, and TensorFlow would take them only on some Intel processors.
  if (process.platform === 'linux' && process.arch === 'x64') process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
  // TensorFlow would otherwise take all of every GPU's memory at once.
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= 'true';
  // Of several GPUs, the binding puts tensors on the last, and TensorFlow computes on the first.
  process.env.CUDA_VISIBLE_DEVICES ??= '0';
  // On Ampere and later cards TensorFlow would round a product's inputs to 10 bits, and so disagree with the CPU.
  process.env.NVIDIA_TF32_OVERRIDE ??= '0';
}

function load(bindingPath: string): void {
  // tfjs-node calls these two, which Node 23 removed.
  const util = require('node:util');
  util.isNullOrUndefined ??= (value: unknown): boolean => value === null || value === undefined;
  util.isArray ??= Array.isArray;

  let binding: unknown;
  try {
    binding = require(bindingPath);
  } catch (error) {
    const remedy = `Remove ${dirname(bindingPath)} to have it set up again.`;
    throw unavailable(`TensorFlow does not load (${(error as Error).message}).`, remedy, error);
  }
  const dist = join(findNodePackage(), 'dist');
  require(join(dist, 'register_all_kernels.js'));
  multiplyMatricesUnbatched();
  const { NodeJSKernelBackend } = require(join(dist, 'nodejs_kernel_backend.js'));
  tf.registerBackend(NATIVE_BACKEND, () => new NodeJSKernelBackend(binding, '@tensorflow/tfjs-node-gpu'));
}
