import { startBackend } from '@ood/engine/tensors';
import { hasWebGpu } from '@ood/testing/swiftshader';

/** The best backend to be had, and the others. The engine's own tests make sure that CI has native TensorFlow. */
export async function backendsUnderTest() {
  const backends = [await startBackend({ training: true }), await startBackend({ backend: 'wasm' })];
  return (await hasWebGpu()) ? [...backends, await startBackend({ backend: 'webgpu' })] : backends;
}
