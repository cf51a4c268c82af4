import { expect, it, vi } from 'vitest';
import { gemmModel } from './gemm-model.ts';
import { nativeRemedy } from './native-remedy.ts';
import { startOnnx } from './runtime.ts';

it('gives its sessions the threads that it was told, and refuses a number that is none', async () => {
  const runtime = await startOnnx({ threads: 3 });
  const create = vi.spyOn(runtime.onnx.InferenceSession, 'create');
  await runtime.open(gemmModel(false, false));
  expect(create.mock.calls[0][1]).toMatchObject({ intraOpNumThreads: 3 });
  create.mockRestore();
  for (const threads of [0, 1.5, '2', Number.NaN]) {
    await expect(startOnnx({ threads })).rejects.toThrow('"threads" must be a whole number');
  }
});

it.each([
  ['linux', 'x64', true, 'npm install --ignore-scripts'],
  ['win32', 'arm64', false, 'npm install --ignore-scripts'],
  ['linux', 'x64', false, /Alpine.*glibc.*static/],
  ['darwin', 'x64', false, /Intel Macs.*overrides.*static/],
  ['linux', 's390x', true, /no binary for linux on s390x.*static/],
])('names the way out on %s %s', (platform, arch, hasGlibc, advice) => {
  expect(nativeRemedy({ platform, arch, hasGlibc })).toMatch(advice);
});
