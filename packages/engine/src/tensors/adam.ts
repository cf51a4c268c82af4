import * as tf from '@tensorflow/tfjs-core';
import type { TensorBackend } from './backend.ts';
import { createVariable, isNative, rawOp, readVariable, releaseHandle } from './native/raw-ops.ts';
import { applyAdam } from './webgpu/fused/adam.ts';
import { isWebGpu } from './webgpu/tensor-store.ts';
import { type Tensors, toTensors, type Weights } from './weights.ts';

const BETA_1 = 0.9;
const BETA_2 = 0.999;
const EPSILON = 1e-8;

/** The scalars of one update, in the order of TensorFlow's `ResourceApplyAdam`. */
type Scalars = [decay1: number, decay2: number, rate: number, beta1: number, beta2: number, epsilon: number];

/** One weight tensor with its two moments. */
interface Slot {
  read(): tf.Tensor;
  update(gradient: tf.Tensor, scalars: Scalars, operands: tf.Scalar[]): void;
  dispose(): void;
}

/**
 * Adam, with PyTorch's defaults. It owns the weights while they train, so that native code can update them in place.
 *
 * @example
 * const adam = new Adam(backend, { x: { shape: [], values: Float32Array.of(1) } }, 0.1);
 * adam.minimise(({ x }) => tf.square(x)); // x is now 0.9
 * await adam.takeLoss(); // 1
 */
export class Adam {
  /** The learning rate of the next step. */
  rate: number;
  readonly #backend: TensorBackend;
  readonly #names: string[];
  readonly #slots: Slot[];
  #steps = 0;
  #loss?: tf.Tensor;

  constructor(backend: TensorBackend, weights: Weights, rate: number) {
    this.#backend = backend;
    this.rate = rate;
    this.#names = Object.keys(weights);
    this.#slots = backend.run(() =>
      Object.values(toTensors(weights)).map(isNative() ? nativeSlot : isWebGpu() ? webGpuSlot : plainSlot),
    );
  }

  /** Takes one step down the loss. It reads nothing back, so it does not wait for a GPU. */
  minimise(loss: (weights: Tensors) => tf.Tensor): void {
    const named = (...tensors: tf.Tensor[]): tf.Tensor =>
      loss(Object.fromEntries(this.#names.map((name, i) => [name, tensors[i]])));
    this.#backend.run(() => {
      // The weights that were read must be gone before the update, or TensorFlow would copy them.
      const { value, grads } = tf.tidy(() => tf.valueAndGrads(named)(this.#slots.map((slot) => slot.read())));
      this.#steps++;
      const [decay1, decay2] = [BETA_1 ** this.#steps, BETA_2 ** this.#steps];
      // TensorFlow adds epsilon before the bias correction, and PyTorch after it.
      const scalars: Scalars = [decay1, decay2, this.rate, BETA_1, BETA_2, EPSILON * Math.sqrt(1 - decay2)];
      // On CUDA each of these is a copy to the device, so all the weights share them.
      const operands = isNative() ? scalars.map((value) => tf.scalar(value)) : [];
      for (const [i, slot] of this.#slots.entries()) slot.update(grads[i], scalars, operands);
      const earlier = this.#loss;
      this.#loss = tf.keep(earlier ? tf.add(earlier, value) : value);
      earlier?.dispose();
    });
  }

  /** The sum of the losses before each step since the last call. */
  async takeLoss(): Promise<number> {
    const loss = this.#loss;
    this.#loss = undefined;
    try {
      return loss ? (await loss.data())[0] : 0;
    } finally {
      loss?.dispose();
    }
  }

  /** A copy of the current weights. */
  async weights(): Promise<Weights> {
    const copy = async (tensor: tf.Tensor): Promise<Weights[string]> => ({
      shape: tensor.shape,
      values: (await tensor.data<'float32'>()).slice(),
    });
    const copies = await this.#backend.run(() => Promise.all(this.#slots.map((slot) => copy(slot.read()))));
    return Object.fromEntries(this.#names.map((name, i) => [name, copies[i]]));
  }

  dispose(): void {
    for (const slot of this.#slots) slot.dispose();
    this.#loss?.dispose();
  }
}

function nativeSlot(initial: tf.Tensor): Slot {
  const handles = [initial, tf.zeros(initial.shape), tf.zeros(initial.shape)].map(createVariable);
  return {
    read: () => readVariable(handles[0]),
    update: (gradient, _, operands) => rawOp('ResourceApplyAdam', [...handles, ...operands, gradient], {}, 0),
    dispose: () => handles.forEach(releaseHandle),
  };
}

function webGpuSlot(initial: tf.Tensor): Slot {
  const state = [initial, tf.zerosLike(initial), tf.zerosLike(initial)].map(tf.keep);
  return {
    read: () => state[0],
    update: (gradient, [decay1, decay2, rate, beta1, beta2, epsilon]) =>
      applyAdam(state, gradient, { rate: (rate * Math.sqrt(1 - decay2)) / (1 - decay1), beta1, beta2, epsilon }),
    dispose: () => tf.dispose(state),
  };
}

function plainSlot(initial: tf.Tensor): Slot {
  let state = [initial, tf.zerosLike(initial), tf.zerosLike(initial)].map(tf.keep);
  return {
    read: () => state[0],
    update(gradient, [decay1, decay2, rate, beta1, beta2, epsilon]) {
      const next = tf.tidy(() => {
        const mean = tf.add(tf.mul(state[1], beta1), tf.mul(gradient, 1 - beta1));
        const variance = tf.add(tf.mul(state[2], beta2), tf.mul(tf.square(gradient), 1 - beta2));
        const step = tf.div(
          tf.mul(mean, (rate * Math.sqrt(1 - decay2)) / (1 - decay1)),
          tf.add(tf.sqrt(variance), epsilon),
        );
        return [tf.sub(state[0], step), mean, variance];
      });
      tf.dispose(state);
      state = next.map(tf.keep);
    },
    dispose: () => tf.dispose(state),
  };
}
