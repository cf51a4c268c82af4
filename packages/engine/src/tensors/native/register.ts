import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { loadOnce } from '@ood/runtime/encoder';
import * as tf from '@tensorflow/tfjs-core';
import { registerStockGradients } from '../stock-gradients.ts';
import { findDistribution, hasNvidiaGpu } from './distributions.ts';
import { loadNodeKernels, TFJS_NODE } from './node-kernels.ts';
import { probeCuda } from './probe-cuda.ts';
import { multiplyMatricesUnbatched } from './products.ts';
import { NATIVE_BACKEND } from './raw-ops.ts';
import { type NativeFiles, unavailable } from './set-up.ts';

const require = createRequire(import.meta.url);

const registered = new Map<string, Promise<string | undefined>>();

/**
 * Does what importing `@tensorflow/tfjs-node-gpu` would, but with the binding at the given path. If TensorFlow cannot
 * compute on the machine's GPU, it is kept to the CPU, and this gives the reason.
 */
export function registerNative(files: NativeFiles): Promise<string | undefined> {
  return loadOnce(registered, NATIVE_BACKEND, async () => {
    setDefaults();
    const cudaFailure = hasNvidiaGpu() ? await whyNotCuda(files) : undefined;
    if (cudaFailure) process.env.CUDA_VISIBLE_DEVICES = '-1';
    load(files);
    return cudaFailure;
  });
}

async function whyNotCuda({ binding, hasCuda }: NativeFiles): Promise<string | undefined> {
  // Someone who hides the cards has chosen the CPU, and on Arm there is no other build.
  if (['', '-1'].includes(process.env.CUDA_VISIBLE_DEVICES as string) || !findDistribution()?.companions.length) return;
  if (!hasCuda)
    return `the cache has only TensorFlow's build for the CPU. "ood doctor --set-up" fetches the one for CUDA, or says why it cannot.`;
  const failure = await probeCuda(binding);
  return failure && `TensorFlow fails on this GPU (${failure}).`;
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

function load({ binding: bindingPath, kernels }: NativeFiles): void {
  let binding: unknown;
  try {
    binding = require(bindingPath);
  } catch (error) {
    const remedy = `Remove ${dirname(bindingPath)} to have it set up again.`;
    throw unavailable(`TensorFlow does not load (${(error as Error).message}).`, remedy, error);
  }
  registerStockGradients();
  const NodeJSKernelBackend = loadNodeKernels(kernels);
  multiplyMatricesUnbatched();
  tf.registerBackend(NATIVE_BACKEND, () => new NodeJSKernelBackend(binding, TFJS_NODE.name));
}
