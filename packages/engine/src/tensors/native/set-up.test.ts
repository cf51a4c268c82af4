import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { noGpu } from '../../gpu-adapter.ts';
import { hasNvidiaGpu } from './distributions.ts';
import { setUpBinding } from './set-up.ts';

afterEach(() => vi.unstubAllEnvs());

async function imageWith(build) {
  const cache = new Cache({ directory: await temporaryFolder() });
  for (const [folder, file, content] of [
    [`tensorflow-2.20.0-${build}-3`, 'tfjs_binding.node', ''],
    ['tfjs-node-gpu-4.22.0', 'package.json', '{ "version": "4.22.0" }'],
  ]) {
    mkdirSync(cache.path('native', folder), { recursive: true });
    writeFileSync(join(cache.path('native', folder), file), content);
  }
  vi.stubEnv('CXX', 'no-such-compiler');
  return cache;
}

describe.runIf(`${process.platform}-${process.arch}` === 'linux-x64')('an image with no compiler', () => {
  it.each([true, false])("keeps the CPU's TensorFlow where CUDA's is wanted (training: %s)", async (build) => {
    const [cache, onWarning] = [await imageWith('linux-x64'), vi.fn()];
    vi.stubEnv('OOD_CUDA', '1');
    expect(await setUpBinding({ cache, build, onWarning })).toMatchObject({ hasCuda: false });
    expect(onWarning.mock.calls).toEqual(build ? [[expect.stringMatching(/CUDA.*no-such-compiler/)]] : []);
  });

  it.skipIf(hasNvidiaGpu())("keeps CUDA's TensorFlow where there is no card", async () => {
    const [cache, onWarning] = [await imageWith('linux-x64-cuda'), vi.fn()];
    expect(await setUpBinding({ cache, build: true, onWarning })).toMatchObject({ hasCuda: true });
    expect(onWarning).not.toHaveBeenCalled();
  });
});

it('says what a container lacks, where WebGPU misses an NVIDIA card', () => {
  expect(noGpu(true).remedy).toMatch(/libxext6.*NVIDIA_DRIVER_CAPABILITIES=compute,utility,graphics/);
});
