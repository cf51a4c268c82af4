import { hasWebGpu } from '@ood/testing/swiftshader';
import { startBackend } from '../backend.ts';

/** Both backends. Where native cannot be had the tests cover WebAssembly alone, except in CI, which must cover both. */
export async function backendsUnderTest() {
  const best = await startBackend({
    backend: process.env.CI ? 'native' : 'auto',
    training: true,
    onWarning: console.warn,
  });
  return best.name === 'wasm' ? [best] : [best, await startBackend({ backend: 'wasm' })];
}

/** WebGPU, which cannot be read synchronously, as a list that is empty where there is none. */
export async function gpuUnderTest() {
  return (await hasWebGpu()) ? [await startBackend({ backend: 'webgpu' })] : [];
}
