import { hasWebGpu } from '@ood/testing/swiftshader';
import { describe, expect, it } from 'vitest';
import { findAdapter } from '../../gpu-adapter.ts';
import { Gpu } from './gpu.ts';

const FLOATS = { dtype: 'float32' };
const addOne = (each) => ({
  name: 'add',
  reads: { x: FLOATS },
  writes: { y: FLOATS },
  groups: { each },
  threads: 1,
  code: 'y[i] = x[i] + 1;',
});
const read = async (gpu, buffer, size) => [...new Float32Array(await gpu.read(buffer, 4 * size))];

// Dawn shuts down when this is collected.
let dawn;

describe.runIf(await hasWebGpu())('a GPU', () => {
  const open = async () => Gpu.open(await findAdapter());

  it('does not upload into a buffer that a waiting dispatch still reads', async () => {
    const gpu = await open();
    const [x, y] = [gpu.upload(Float32Array.of(1)), gpu.pool.take(4)];
    gpu.dispatch(addOne(1), [x, y]);
    gpu.pool.give(x);
    gpu.upload(Float32Array.of(50));
    expect(await read(gpu, y, 1)).toEqual([2]);
    expect(gpu.upload(Float32Array.of(50))).toBe(x);
  });

  it('runs more dispatches than one submission holds, and more groups than one side does', async () => {
    const gpu = await open();
    const pair = [gpu.upload(new Float32Array(70_001)), gpu.pool.take(4 * 70_001)];
    for (let turn = 0; turn < 600; turn++)
      gpu.dispatch(addOne(turn < 2 ? 70_001 : 1), turn % 2 ? pair.toReversed() : pair);
    expect(await read(gpu, pair[0], 70_001)).toEqual([600, ...Array(70_000).fill(2)]);
  });

  it('suggests a smaller batch for a tensor past its limit, and goes on', async () => {
    const gpu = await open();
    expect(() => gpu.pool.take(2 ** 40)).toThrow(/memory is full.*smaller batchSize/);
    expect(await read(gpu, gpu.upload(Float32Array.of(3)), 1)).toEqual([3]);
  });

  it('suggests a smaller batch when its memory is full', async () => {
    // Dawn's null device computes nothing, and has half a gigabyte.
    dawn = (await import('webgpu')).create(['backend=null']);
    const gpu = await Gpu.open(await dawn.requestAdapter());
    const buffers = Array.from({ length: 9 }, () => gpu.pool.take(2 ** 26));
    gpu.dispatch(addOne(1), buffers.slice(-2));
    await expect(read(gpu, buffers[8], 1)).rejects.toThrow(/memory is full \(Out of memory\). Try a smaller batchSize/);
  });

  it('says that it was lost, and gives no numbers', async () => {
    const gpu = await open();
    const buffers = [gpu.upload(Float32Array.of(1)), gpu.pool.take(4)];
    gpu.device.destroy();
    await expect(read(gpu, buffers[0], 1)).rejects.toThrow(/GPU was lost.*smaller batchSize.*resumes/);
    expect(() => gpu.dispatch(addOne(1), buffers)).toThrow('GPU was lost');
  });
});
