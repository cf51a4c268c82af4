import { startBackend } from '@ood/engine/tensors';

/** The best backend to be had, and WebAssembly. The engine's own tests make sure that CI has native TensorFlow. */
export async function backendsUnderTest() {
  return [await startBackend({ training: true }), await startBackend({ backend: 'wasm' })];
}
