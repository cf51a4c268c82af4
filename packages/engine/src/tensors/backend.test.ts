import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { BackendError } from '@ood/core/errors';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { startBackend } from './backend.ts';
import { findDistribution } from './native/distributions.ts';

describe.runIf(findDistribution())('with no compiler', () => {
  let cache;
  beforeEach(() => {
    cache = new Cache({ directory: mkdtempSync(join(tmpdir(), 'ood-')) });
    vi.stubEnv('CXX', 'no-such-compiler');
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(cache.directory, { recursive: true });
  });

  it('auto falls back, gives the reason and the remedy, and downloads nothing', async () => {
    const onWarning = vi.fn();
    expect((await startBackend({ cache, training: true, onWarning })).name).toBe('wasm');
    expect(onWarning.mock.calls).toEqual([
      [expect.stringMatching(/WebAssembly.*"no-such-compiler" was not found.*Install a C\+\+/)],
    ]);
    expect(readdirSync(cache.directory)).toEqual([]);
  });

  it('native never falls back', async () => {
    const error = await startBackend({ backend: 'native', cache, training: true }).catch((caught) => caught);
    expect(error).toBeInstanceOf(BackendError);
    expect(error).toMatchObject({ backend: 'native', reason: '"no-such-compiler" was not found.' });
  });

  it('calls that come together share one set-up, unless it was aborted', async () => {
    const start = (signal) =>
      startBackend({ backend: 'native', cache, training: true, signal }).catch((error) => error);
    const [aborted, first, second] = await Promise.all([start(AbortSignal.abort()), start(), start()]);
    expect(aborted.name).toBe('AbortError');
    expect(first).toBeInstanceOf(BackendError);
    expect(second).toBe(first);
  });

  it('using a model sets nothing up', async () => {
    await expect(startBackend({ backend: 'native', cache })).rejects.toThrow('has not been set up');
  });
});

it('refuses a backend that it does not have', async () => {
  await expect(startBackend({ backend: 'tpu' })).rejects.toThrow('Valid: auto, native, webgpu, wasm');
});

it.runIf(process.platform === 'linux')('webgpu never falls back, and says what to install', async () => {
  vi.stubEnv('VK_DRIVER_FILES', '/nowhere.json');
  const error = await startBackend({ backend: 'webgpu' }).catch((caught) => caught);
  vi.unstubAllEnvs();
  expect(error).toMatchObject({
    backend: 'webgpu',
    reason: 'no GPU was found.',
    remedy: expect.stringContaining('Vulkan'),
  });
});

it("words TensorFlow's full GPU for the user, whether the work throws or rejects", async () => {
  const { run } = await startBackend({ backend: 'wasm' });
  const error = new Error('Invalid TF_Status: 8\nMessage: OOM when allocating tensor with shape[9] on /device:GPU:0');
  const advice = /memory is full .OOM when allocating tensor with shape\[9\].*smaller batchSize/;
  expect(() =>
    run(() => {
      throw error;
    }),
  ).toThrow(advice);
  await expect(run(() => Promise.reject(error))).rejects.toThrow(advice);
});

it("takes NVIDIA's libraries only with an NVIDIA GPU, and only where Google builds for it", () => {
  expect(findDistribution('linux-x64', false)).toMatchObject({ wheel: 'tensorflow-cpu', companions: [] });
  expect(findDistribution('linux-x64', true).companions).toContainEqual(expect.stringMatching(/^nvidia-cudnn-cu12==/));
  expect(findDistribution('linux-arm64', true).companions).toEqual([]);
  expect(findDistribution('win32-x64', true)).toBeUndefined();
});
