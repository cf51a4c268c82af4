import * as tf from '@tensorflow/tfjs-core';
import type { PooledBuffer } from './buffer-pool.ts';
import type { Gpu } from './gpu.ts';
import type { Dispatch } from './shader.ts';

export const WEBGPU_BACKEND = 'ood-webgpu';

type Values = Float32Array | Int32Array;

interface Entry {
  dtype: tf.DataType;
  size: number;
  references: number;
  /** Until they are uploaded. Indices and scalars keep them, since kernels read those in JavaScript. */
  values?: Values;
  pooled?: PooledBuffer;
}

/** The tfjs backend: where each tensor's data lies. */
export class TensorStore extends tf.KernelBackend {
  readonly gpu: Gpu;
  readonly #entries = new Map<object, Entry>();

  constructor(gpu: Gpu) {
    super();
    this.gpu = gpu;
  }

  /** A tensor on the device, with any contents. */
  empty(shape: number[], dtype: tf.DataType = 'float32'): tf.TensorInfo {
    const [dataId, size] = [{}, tf.util.sizeFromShape(shape)];
    this.#entries.set(dataId, { dtype, size, references: 1, pooled: this.gpu.pool.take(4 * size) });
    return { dataId, shape, dtype };
  }

  /** The same data under another shape. */
  view({ dataId, dtype }: tf.TensorInfo, shape: number[]): tf.TensorInfo {
    this.incRef(dataId);
    return { dataId, shape, dtype };
  }

  /** A tensor's values, if they can be had with no read-back. */
  valuesAtHand({ dataId }: tf.TensorInfo): Values | undefined {
    return this.#entry(dataId).values;
  }

  dispatch(dispatch: Dispatch<tf.TensorInfo>): void {
    const buffers: PooledBuffer[] = [];
    for (const name in dispatch.reads) buffers.push(this.#onDevice(dispatch.reads[name]));
    for (const name in dispatch.writes) {
      buffers.push(this.#onDevice(dispatch.writes[name]));
      this.#entry(dispatch.writes[name].dataId).values = undefined;
    }
    this.gpu.dispatch(dispatch, buffers);
  }

  override write(values: tf.backend_util.BackendValues, shape: number[], dtype: tf.DataType): object {
    const dataId = {};
    this.#entries.set(dataId, { dtype, size: tf.util.sizeFromShape(shape), references: 1, values: values as Values });
    return dataId;
  }

  override async read(dataId: object): Promise<Values> {
    const { dtype, size, values, pooled } = this.#entry(dataId);
    if (values) return values;
    const bytes = await this.gpu.read(pooled as PooledBuffer, 4 * size);
    return dtype === 'int32' ? new Int32Array(bytes) : new Float32Array(bytes);
  }

  override readSync(dataId: object): Values {
    const { values } = this.#entry(dataId);
    if (!values) throw new Error('WebGPU cannot be read synchronously. Await tensor.data().');
    return values;
  }

  override disposeData(dataId: object, force = false): boolean {
    const entry = this.#entries.get(dataId);
    if (!entry) return true;
    if (--entry.references > 0 && !force) return false;
    if (entry.pooled) this.gpu.pool.give(entry.pooled);
    return this.#entries.delete(dataId);
  }

  override incRef(dataId: object): void {
    this.#entry(dataId).references++;
  }

  override refCount(dataId: object): number {
    return this.#entries.get(dataId)?.references ?? 0;
  }

  override numDataIds(): number {
    return this.#entries.size;
  }

  override memory(): { unreliable: boolean } {
    return { unreliable: false };
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override dispose(): void {
    this.gpu.device.destroy();
  }

  #entry(dataId: object): Entry {
    const entry = this.#entries.get(dataId);
    if (!entry) throw new Error('The tensor is not on WebGPU, or has been disposed of.');
    return entry;
  }

  #onDevice({ dataId }: tf.TensorInfo): PooledBuffer {
    const entry = this.#entry(dataId);
    if (!entry.pooled) {
      entry.pooled = this.gpu.upload(entry.values as Values);
      if (entry.dtype === 'float32' && entry.size > 1) entry.values = undefined;
    }
    return entry.pooled;
  }
}

export const isWebGpu = (): boolean => tf.getBackend() === WEBGPU_BACKEND;

/** The store, once the backend has been started. */
export const store = (): TensorStore => tf.findBackend(WEBGPU_BACKEND) as TensorStore;

/** For a fused op's outputs. It is not recorded for gradients. */
export const emptyTensor = (shape: number[]): tf.Tensor =>
  tf.engine().makeTensorFromTensorInfo(store().empty(shape), store());
