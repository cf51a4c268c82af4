import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';
import { probeCuda } from './probe-cuda.ts';
import { setUpBinding } from './set-up.ts';

const hasNative = (await backendsUnderTest()).some(({ name }) => name === 'native');

it.runIf(hasNative)('passes a TensorFlow that computes', async () => {
  expect(await probeCuda(await setUpBinding({ cache: new Cache(), build: false }))).toBeUndefined();
});

it.each([
  ['throws', `throw new Error('Invalid TF_Status: 13\\nMessage: CUDA_ERROR_INVALID_HANDLE')`, /INVALID_HANDLE$/],
  ['dies', `process.kill(process.pid, 'SIGTERM'); for (;;);`, /ended with SIGTERM/],
  ['computes nothing', 'return [{ id: 0 }]', /came out as 0/],
])('says why when a kernel %s', async (_, op, reason) => {
  const binding = join(await temporaryFolder(), 'binding.cjs');
  await writeFile(binding, `module.exports = { createTensor() {}, executeOp() { ${op} }, tensorDataSync: () => [0] };`);
  expect(await probeCuda(binding)).toMatch(reason);
});
