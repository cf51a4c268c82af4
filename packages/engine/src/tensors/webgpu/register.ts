import { loadOnce } from '@ood/runtime/encoder';
import * as tf from '@tensorflow/tfjs-core';
import type { BackendOptions } from '../../choice.ts';
import { describeAdapter, findAdapter } from '../../gpu-adapter.ts';
import { registerStockGradients } from '../stock-gradients.ts';
import { Gpu } from './gpu.ts';
import { ELEMENTWISE_KERNELS } from './kernels/elementwise.ts';
import type { Kernel } from './kernels/kernel.ts';
import { LAYOUT_KERNELS } from './kernels/layout.ts';
import { matMul } from './kernels/mat-mul.ts';
import { REDUCE_KERNELS } from './kernels/reduce.ts';
import { ROW_KERNELS } from './kernels/rows.ts';
import { TensorStore, WEBGPU_BACKEND } from './tensor-store.ts';

const registered = new Map<string, Promise<string>>();

/**
 * Registers our WebGPU backend, and names its device. tfjs's own spends 98% of a training step on the JavaScript thread;
 * this one has just the kernels that our networks need.
 */
export function registerWebGpu(options: BackendOptions = {}): Promise<string> {
  return loadOnce(registered, WEBGPU_BACKEND, async () => {
    const adapter = await findAdapter({ ...options, fetch: true });
    const store = new TensorStore(await Gpu.open(adapter));
    registerStockGradients();
    tf.registerBackend(WEBGPU_BACKEND, () => store, 0);
    const kernels = {
      ...ELEMENTWISE_KERNELS,
      ...LAYOUT_KERNELS,
      ...REDUCE_KERNELS,
      ...ROW_KERNELS,
      BatchMatMul: matMul,
    };
    for (const [kernelName, kernel] of Object.entries(kernels as Record<string, Kernel<unknown>>)) {
      const kernelFunc: tf.KernelFunc = ({ inputs, attrs }) => kernel(inputs as Record<string, tf.TensorInfo>, attrs);
      tf.registerKernel({ kernelName, backendName: WEBGPU_BACKEND, kernelFunc });
    }
    return describeAdapter(adapter);
  });
}
