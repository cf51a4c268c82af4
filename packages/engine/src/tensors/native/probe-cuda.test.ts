import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';
import { probeCuda } from './probe-cuda.ts';
import { setUpBinding } from './set-up.ts';

const hasNative = (await backendsUnderTest()).some(({ name }) => name === 'native');

it.runIf(hasNative)('tells that a TensorFlow computes rightly, but on the CPU', async () => {
  const { binding } = await setUpBinding({ cache: new Cache(), build: false });
  expect(await probeCuda(binding)).toBe('it computed Mul on the CPU');
});

it.each([
  ['GPU', undefined],
  ['CPU', 'it computed Sum on the CPU'],
])('wants every op on the GPU, here with the last on the %s', async (last, reason) => {
  const binding = join(await temporaryFolder(), 'binding.cjs');
  const log = `console.error('Executing op ' + op + ' in device /job:localhost/replica:0/task:0/device:' + (op === 'Sum' ? '${last}' : 'GPU') + ':0')`;
  await writeFile(
    binding,
    `module.exports = { createTensor() {}, executeOp(op) { ${log}; return [{}]; }, tensorDataSync: () => [170] };`,
  );
  expect(await probeCuda(binding)).toBe(reason);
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
