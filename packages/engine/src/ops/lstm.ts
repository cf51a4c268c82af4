import * as tf from '@tensorflow/tfjs-core';
import { isNative, rawOp, withInt64 } from '../native/raw-ops.ts';

/**
 * One LSTM layer, run from a zero state. The gates are in the order input, forget, candidate, output.
 *
 * @param inputs [time, batch, input]
 * @param kernel [input + hidden, 4 × hidden]
 * @param bias [4 × hidden]
 * @returns the hidden states, [time, batch, hidden]
 */
export function lstm(inputs: tf.Tensor, kernel: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  return (isNative() ? nativeLstm : plainLstm)(inputs, kernel, bias);
}

export function plainLstm(inputs: tf.Tensor, kernel: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  const [time, batch, inputSize] = inputs.shape;
  const hiddenSize = bias.size / 4;
  const [inputKernel, hiddenKernel] = tf.split(kernel, [inputSize, hiddenSize]);
  const fromInputs = tf.add(tf.matMul(tf.reshape(inputs, [time * batch, inputSize]), inputKernel), bias);
  let hidden = tf.zeros([batch, hiddenSize]);
  let cell = hidden;
  // tfjs has no gradient for a split into one part.
  const states = (time === 1 ? [fromInputs] : tf.split(fromInputs, time)).map((fromInput) => {
    const [input, forget, candidate, output] = tf.split(tf.add(fromInput, tf.matMul(hidden, hiddenKernel)), 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), cell), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    hidden = tf.mul(tf.sigmoid(output), tf.tanh(cell));
    return hidden;
  });
  return tf.stack(states);
}

function nativeLstm(inputs: tf.Tensor, kernel: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  const [time, batch] = inputs.shape;
  const hiddenSize = bias.size / 4;
  const layer = tf.customGrad((...args) => {
    const state = tf.zeros([batch, hiddenSize]);
    const peephole = tf.zeros([hiddenSize]);
    const operands = [inputs, state, state, kernel, peephole, peephole, peephole, bias];
    const gates = withInt64(time, (length) => rawOp('BlockLSTMV2', [length, ...operands], {}, 7));
    (args.at(-1) as tf.GradSaveFunc)([...operands, ...gates]);
    return {
      value: gates[6],
      gradFunc(dHidden, saved) {
        const all = [...saved, tf.zerosLike(dHidden), dHidden];
        const grads = withInt64(time, (length) =>
          rawOp('BlockLSTMGradV2', [length, ...all], { use_peephole: false }, 8),
        );
        return [grads[0], grads[3], grads[7]];
      },
    };
  });
  return layer(inputs, kernel, bias);
}
