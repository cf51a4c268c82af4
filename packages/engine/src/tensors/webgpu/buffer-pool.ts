import { outOfGpuMemory } from '../gpu-errors.ts';

export interface PooledBuffer {
  id: number;
  bytes: number;
  buffer: GPUBuffer;
}

/** STORAGE | COPY_DST | COPY_SRC */
const USAGE = 0x80 | 0x8 | 0x4;
const MAX_SPARE_BYTES = 2 ** 30;

/** Two sizes to each doubling, so that batches of other shapes find the same buffers. */
function roundUp(bytes: number): number {
  const power = 2 ** Math.ceil(Math.log2(Math.max(bytes, 256)));
  return bytes <= 0.75 * power ? 0.75 * power : power;
}

/** Hands buffers out again, since making one costs more than most dispatches. */
export class BufferPool {
  readonly #device: GPUDevice;
  readonly #largest: number;
  /** By size. `busy` ones are free, but commands that are not yet submitted still use them. */
  readonly #spare = new Map<number, { idle: PooledBuffer[]; busy: PooledBuffer[] }>();
  #spareBytes = 0;
  #made = 0;

  constructor(device: GPUDevice) {
    this.#device = device;
    this.#largest = Math.min(device.limits.maxBufferSize, device.limits.maxStorageBufferBindingSize, 2 ** 32 - 4);
  }

  /** An upload overtakes the commands that are not yet submitted, so it cannot have a busy buffer. */
  take(needed: number, { forUpload = false } = {}): PooledBuffer {
    if (needed > this.#largest)
      throw outOfGpuMemory(`A tensor needs ${needed} bytes, and the limit is ${this.#largest}`);
    const bytes = Math.min(roundUp(needed), this.#largest - (this.#largest % 4));
    const spare = this.#spare.get(bytes);
    const found = (forUpload ? undefined : spare?.busy.pop()) ?? spare?.idle.pop();
    if (!found) return { id: this.#made++, bytes, buffer: this.#device.createBuffer({ size: bytes, usage: USAGE }) };
    this.#spareBytes -= bytes;
    return found;
  }

  give(pooled: PooledBuffer): void {
    const spare = this.#spare.get(pooled.bytes) ?? { idle: [], busy: [] };
    this.#spare.set(pooled.bytes, spare);
    spare.busy.push(pooled);
    this.#spareBytes += pooled.bytes;
  }

  /** Call it when all commands have been submitted. */
  settle(): void {
    const tooMany = this.#spareBytes > MAX_SPARE_BYTES;
    for (const { idle, busy } of this.#spare.values()) {
      // What has lain idle since the last submission is the least likely to be missed.
      for (const { buffer, bytes } of tooMany ? idle.splice(0) : []) {
        buffer.destroy();
        this.#spareBytes -= bytes;
      }
      while (busy.length > 0) idle.push(busy.pop() as PooledBuffer);
    }
  }
}
