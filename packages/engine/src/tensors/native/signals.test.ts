import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { backendsUnderTest } from '../testing/backends.ts';

const hasNative = (await backendsUnderTest()).some(({ name }) => name === 'native');

// The profiler interrupts its thread with a signal every 100 µs. Unguarded, the process aborts on a corrupt heap.
const PROGRAM = `
import { Session } from 'node:inspector/promises';
const { startBackend, tf } = await import(process.argv[1]);
const { run } = await startBackend({ backend: 'native' });
const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: 100 });
await session.post('Profiler.start');
const product = (rows) => run(() => tf.max(tf.matMul(tf.fill([rows, 768], 1), tf.fill([768, 768], 1))).dataSync()[0]);
console.log(...new Set(Array.from({ length: 600 }, (_, turn) => product(4 + (turn % 8)))));`;

it.runIf(hasNative).each(['1', '2'])('products on %s threads survive a hail of signals', async (threads) => {
  const args = ['--input-type=module', '--eval', PROGRAM, new URL('../../../dist/tensors.js', import.meta.url).href];
  const env = { ...process.env, TF_NUM_INTRAOP_THREADS: threads };
  expect((await promisify(execFile)(process.execPath, args, { env })).stdout).toBe('768\n');
});
