import { Random } from '@ood/core';
import { Adam, startBackend } from '@ood/engine/tensors';
import { languageModel } from '@ood/models/networks';
import { hasWebGpu } from '@ood/testing/swiftshader';
import { describe, expect, it } from 'vitest';
import { difference, onnxDifference, TOLERANCE } from './parity.ts';
import { PARITY_CASES } from './parity-cases.ts';

describe.runIf(await hasWebGpu())('WebGPU', () => {
  it.each(Object.keys(PARITY_CASES))('agrees with the CPU on %s', async (name) => {
    const [gpu, cpu] = [await startBackend({ backend: 'webgpu' }), await startBackend({ backend: 'wasm' })];
    expect(await difference(PARITY_CASES[name], gpu, cpu)).toBeLessThan(TOLERANCE);
  });

  it('agrees with the CPU on a product on ONNX Runtime', async () => {
    expect(await onnxDifference('webgpu')).toBeLessThan(TOLERANCE);
  });

  it('takes a step of an LSTM in few dispatches, uploads only indices and reads nothing back', async () => {
    const backend = await startBackend({ backend: 'webgpu' });
    const network = languageModel({ counts: [['a', 2]], minCount: 2, hiddenSize: 30 });
    const [random, batch] = [new Random(0), [{ words: [...'aaaaaaa'], label: 0, count: 1 }]];
    const adam = new Adam(backend, network.initialise(random), 0.1);
    const countsAfterStep = () => {
      adam.minimise((weights) => network.loss(weights, batch, random));
      return { ...backend.counts };
    };
    const [first, second] = [countsAfterStep(), countsAfterStep()];
    expect(second.dispatches - first.dispatches).toBeLessThan(60);
    expect(second.uploadedBytes - first.uploadedBytes).toBeLessThan(400);
    expect(second.readBacks).toBe(first.readBacks);
  });
});
