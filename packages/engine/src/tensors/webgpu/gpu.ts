import { OodError } from '@ood/core/errors';
import { lostGpu, outOfGpuMemory } from '../gpu-errors.ts';
import { BufferPool, type PooledBuffer } from './buffer-pool.ts';
import { DEFAULT_THREADS, type Dispatch, shaderSource } from './shader.ts';

// WebGPU's flags. Its package would put them among the globals, which are not ours to change.
const [MAP_READ, COPY_DST, UNIFORM, COMPUTE] = [0x1, 0x8, 0x40, 0x4];
/** Each dispatch has a slot of the one buffer of numbers. The size is the alignment that every device allows. */
const [SLOTS, SLOT_BYTES] = [512, 256];
const MAX_GROUPS_A_SIDE = 65_535;
const MAX_BIND_GROUPS = 8192;

interface Pipeline {
  id: number;
  layout: GPUBindGroupLayout;
  pipeline: GPUComputePipeline;
}

/**
 * A device, with little work on the JavaScript thread for each dispatch: they share one pass and one upload of their
 * numbers, and pipelines, buffers and bind groups are all made once.
 */
export class Gpu {
  readonly device: GPUDevice;
  readonly pool: BufferPool;
  /** How many there have been, for benchmarks and tests. */
  readonly counts = { dispatches: 0, uploadedBytes: 0, readBacks: 0 };
  readonly #pipelines = new Map<string, Pipeline>();
  readonly #bindGroups = new Map<string, GPUBindGroup>();
  readonly #numbers: GPUBuffer;
  readonly #ints = new Uint32Array((SLOTS * SLOT_BYTES) / 4);
  readonly #floats = new Float32Array(this.#ints.buffer);
  #open?: { encoder: GPUCommandEncoder; pass: GPUComputePassEncoder; slots: number };
  #failure?: OodError;

  static async open(adapter: GPUAdapter): Promise<Gpu> {
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    return new Gpu(await adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } }));
  }

  constructor(device: GPUDevice) {
    this.device = device;
    this.pool = new BufferPool(device);
    this.#catchErrors();
    this.#numbers = device.createBuffer({ size: SLOTS * SLOT_BYTES, usage: UNIFORM | COPY_DST });
    void device.lost.then(({ message }) => {
      this.#failure ??= lostGpu(message);
    });
  }

  upload(values: Float32Array | Int32Array): PooledBuffer {
    const pooled = this.pool.take(values.byteLength, { forUpload: true });
    this.device.queue.writeBuffer(pooled.buffer, 0, values.buffer as ArrayBuffer, values.byteOffset, values.byteLength);
    this.counts.uploadedBytes += values.byteLength;
    return pooled;
  }

  /** `buffers` are those of the dispatch's reads and then its writes. */
  dispatch(dispatch: Dispatch<{ dtype: string }>, buffers: readonly PooledBuffer[]): void {
    if (this.#failure) throw this.#failure;
    const { ints, floats, groups, threads = DEFAULT_THREADS } = dispatch;
    const extent = typeof groups === 'number' ? groups : groups.each;
    if (extent === 0) return;
    if (!this.#open) {
      const encoder = this.device.createCommandEncoder();
      this.#open = { encoder, pass: encoder.beginComputePass(), slots: 0 };
    }
    const offset = this.#open.slots++ * SLOT_BYTES;
    let word = offset / 4;
    this.#ints[word++] = extent;
    for (const name in ints) this.#ints[word++] = ints[name];
    for (const name in floats) this.#floats[word++] = floats[name];

    const pipeline = this.#pipelines.get(dispatch.name) ?? this.#compile(dispatch);
    const count = typeof groups === 'number' ? groups : Math.ceil(extent / threads);
    const rows = Math.ceil(count / MAX_GROUPS_A_SIDE);
    const { pass } = this.#open;
    pass.setPipeline(pipeline.pipeline);
    pass.setBindGroup(0, this.#bindGroup(pipeline, buffers), [offset]);
    pass.dispatchWorkgroups(Math.ceil(count / rows), rows);
    this.counts.dispatches++;
    if (this.#open.slots === SLOTS) this.submit();
  }

  /** Hands what has been dispatched to the device, and does not wait for it. */
  submit(): void {
    if (this.#open) {
      const { encoder, pass, slots } = this.#open;
      this.#open = undefined;
      pass.end();
      this.device.queue.writeBuffer(this.#numbers, 0, this.#ints.buffer, 0, slots * SLOT_BYTES);
      this.device.queue.submit([encoder.finish()]);
    }
    this.pool.settle();
  }

  /** The buffer may be given back at once. This is where a failure of any earlier work shows. */
  async read({ buffer }: PooledBuffer, bytes: number): Promise<ArrayBuffer> {
    this.submit();
    this.counts.readBacks++;
    const copy = this.device.createBuffer({ size: bytes, usage: MAP_READ | COPY_DST });
    const encoder = this.device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, bytes);
    this.device.queue.submit([encoder.finish()]);
    const waits = [copy.mapAsync(MAP_READ), this.device.popErrorScope(), this.device.popErrorScope()] as const;
    this.#catchErrors();
    try {
      const [mapping, invalid, full] = await Promise.allSettled(waits);
      // What follows from a full memory is invalid too, so that comes first.
      if (full.status === 'fulfilled' && full.value) this.#failure ??= outOfGpuMemory(full.value.message);
      if (invalid.status === 'fulfilled' && invalid.value) {
        this.#failure ??= new OodError(`WebGPU refused our commands: ${invalid.value.message}`);
      }
      if (mapping.status === 'rejected') this.#failure ??= lostGpu(String(mapping.reason.message));
      if (this.#failure) throw this.#failure;
      return copy.getMappedRange().slice(0);
    } finally {
      copy.destroy();
    }
  }

  #catchErrors(): void {
    this.device.pushErrorScope('out-of-memory');
    this.device.pushErrorScope('validation');
  }

  #compile(dispatch: Dispatch<{ dtype: string }>): Pipeline {
    const { name: label, reads, writes } = dispatch;
    const buffers: GPUBufferBindingLayout[] = [
      { type: 'uniform', hasDynamicOffset: true },
      ...Object.keys(reads).map(() => ({ type: 'read-only-storage' as const })),
      ...Object.keys(writes).map(() => ({ type: 'storage' as const })),
    ];
    const layout = this.device.createBindGroupLayout({
      entries: buffers.map((buffer, binding) => ({ binding, visibility: COMPUTE, buffer })),
    });
    const pipeline = this.device.createComputePipeline({
      label,
      layout: this.device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module: this.device.createShaderModule({ label, code: shaderSource(dispatch) }) },
    });
    const compiled = { id: this.#pipelines.size, layout, pipeline };
    this.#pipelines.set(label, compiled);
    return compiled;
  }

  #bindGroup({ id, layout }: Pipeline, buffers: readonly PooledBuffer[]): GPUBindGroup {
    let key = `${id}`;
    for (const buffer of buffers) key += ` ${buffer.id}`;
    let bindGroup = this.#bindGroups.get(key);
    if (!bindGroup) {
      if (this.#bindGroups.size === MAX_BIND_GROUPS) this.#bindGroups.clear();
      const resources = [{ buffer: this.#numbers, size: SLOT_BYTES }, ...buffers.map(({ buffer }) => ({ buffer }))];
      bindGroup = this.device.createBindGroup({
        layout,
        entries: resources.map((resource, binding) => ({ binding, resource })),
      });
      this.#bindGroups.set(key, bindGroup);
    }
    return bindGroup;
  }
}
