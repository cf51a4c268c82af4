import * as tf from '@tensorflow/tfjs-core';
import type { TensorBackend } from './backend.ts';
import { createVariable, isNative, rawOp, readVariable, releaseHandle } from './native/raw-ops.ts';
import { type Tensors, toTensors, type Weights } from './weights.ts';

const BETA_1 = 0.9;
const BETA_2 = 0.999;
const EPSILON = 1e-8;

/** The scalars of one update, in the order of TensorFlow's `ResourceApplyAdam`. */
type Scalars = [decay1: number, decay2: number, rate: number, beta1: number, beta2: number, epsilon: number];

/** One weight tensor with its two moments. */
interface Slot {
  read(): tf.Tensor;
  update(gradient: tf.Tensor, scalars: Scalars): void;
  dispose(): void;
}

/**
 * Adam, with PyTorch's defaults. It owns the weights while they train, so that native code can update them in place.
 *
 * @example
 * const adam = new Adam(backend, { x: { shape: [], values: Float32Array.of(1) } }, 0.1);
 * adam.minimise(({ x }) => tf.square(x)); // 1, and x is now 0.9
 */
export class Adam {
  /** The learning rate of the next step. */
  rate: number;
  readonly #backend: TensorBackend;
  readonly #names: string[];
  readonly #slots: Slot[];
  #steps = 0;

  constructor(backend: TensorBackend, weights: Weights, rate: number) {
    this.#backend = backend;
    this.rate = rate;
    this.#names = Object.keys(weights);
    this.#slots = backend.run(() => Object.values(toTensors(weights)).map(isNative() ? nativeSlot : plainSlot));
  }

  /** Takes one step down the loss, and returns the loss from before it. */
  minimise(loss: (weights: Tensors) => tf.Tensor): number {
    const named = (...tensors: tf.Tensor[]): tf.Tensor =>
      loss(Object.fromEntries(this.#names.map((name, i) => [name, tensors[i]])));
    return this.#backend.run(() => {
      // The weights that were read must be gone before the update, or TensorFlow would copy them.
      const { value, grads } = tf.tidy(() => tf.valueAndGrads(named)(this.#slots.map((slot) => slot.read())));
      this.#steps++;
      const [decay1, decay2] = [BETA_1 ** this.#steps, BETA_2 ** this.#steps];
      // TensorFlow adds epsilon before the bias correction, and PyTorch after it.
      const scalars: Scalars = [decay1, decay2, this.rate, BETA_1, BETA_2, EPSILON * Math.sqrt(1 - decay2)];
      for (const [i, slot] of this.#slots.entries()) slot.update(grads[i], scalars);
      return value.dataSync()[0];
    });
  }

  /** A copy of the current weights. */
  weights(): Weights {
    const copy = (tensor: tf.Tensor): Weights[string] => ({
      shape: tensor.shape,
      values: (tensor.dataSync() as Float32Array).slice(),
    });
    return this.#backend.run(() =>
      Object.fromEntries(this.#names.map((name, i) => [name, copy(this.#slots[i].read())])),
    );
  }

  dispose(): void {
    for (const slot of this.#slots) slot.dispose();
  }
}

function nativeSlot(initial: tf.Tensor): Slot {
  const handles = [initial, tf.zeros(initial.shape), tf.zeros(initial.shape)].map(createVariable);
  return {
    read: () => readVariable(handles[0]),
    update: (gradient, scalars) =>
      rawOp('ResourceApplyAdam', [...handles, ...scalars.map((value) => tf.scalar(value)), gradient], {}, 0),
    dispose: () => handles.forEach(releaseHandle),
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
