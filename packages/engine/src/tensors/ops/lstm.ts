import * as tf from '@tensorflow/tfjs-core';
import { int64, isNative, rawOp } from '../native/raw-ops.ts';
import { fusedLstm, fusedLstmGradient } from '../webgpu/fused/lstm.ts';
import { isWebGpu } from '../webgpu/tensor-store.ts';
import { gatherRows } from './gather-rows.ts';

export interface LstmInputs {
  /** The input vectors, [words, input]. A word that occurs many times need be listed only once. */
  table: tf.Tensor;
  /** Which vector each position reads, [time × batch]. */
  rows: Int32Array;
  batch: number;
  /** [input + hidden, 4 × hidden]. The gates are in the order input, candidate, forget, output. */
  kernel: tf.Tensor;
  /** [4 × hidden] */
  bias: tf.Tensor;
}

/** One LSTM layer, run from a zero state. Gives the hidden states, [time × batch, hidden]. */
export function lstm(inputs: LstmInputs): tf.Tensor {
  if (isWebGpu()) return webGpuLstm(inputs);
  return (isNative() ? nativeLstm : plainLstm)(inputs);
}

export function plainLstm({ table, rows, batch, kernel, bias }: LstmInputs): tf.Tensor {
  const hiddenSize = bias.size / 4;
  const time = rows.length / batch;
  const [inputKernel, hiddenKernel] = tf.split(kernel, [kernel.shape[0] - hiddenSize, hiddenSize]);
  const fromInputs = gatherRows(tf.add(tf.matMul(table, inputKernel), bias), rows);
  let hidden = tf.zeros([batch, hiddenSize]);
  let cell = hidden;
  // tfjs has no gradient for a split into one part.
  const states = (time === 1 ? [fromInputs] : tf.split(fromInputs, time)).map((fromInput) => {
    const [input, candidate, forget, output] = tf.split(tf.add(fromInput, tf.matMul(hidden, hiddenKernel)), 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), cell), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    hidden = tf.mul(tf.sigmoid(output), tf.tanh(cell));
    return hidden;
  });
  return tf.concat(states);
}

function nativeLstm({ table, rows, batch, kernel, bias }: LstmInputs): tf.Tensor {
  const hiddenSize = bias.size / 4;
  const time = rows.length / batch;
  const layer = tf.customGrad((...args) => {
    const steps = tf.reshape(tf.gather(table, tf.tensor1d(rows, 'int32')), [time, batch, -1]);
    const [state, peephole] = [tf.fill([batch, hiddenSize], 0), tf.fill([hiddenSize], 0)];
    const operands = [steps, state, state, kernel, peephole, peephole, peephole, bias];
    const plain = { forget_bias: { float: 0 }, cell_clip: { float: -1 } };
    const outputs = rawOp('BlockLSTM', [int64(time), ...operands], plain, 7);
    const [activations, states] = [outputs.slice(0, 6), tf.reshape(outputs[6], [-1, hiddenSize])];
    (args.at(-1) as tf.GradSaveFunc)([table, kernel, bias, states, ...activations]);
    return { value: states, gradFunc: (dStates, saved) => nativeGradients(dStates, saved, rows, batch) };
  });
  return layer(table, kernel, bias);
}

/**
 * TensorFlow's `BlockLSTMGrad` makes four small products at every step. Only the one that carries the state back must
 * be made there. We make the others once, and those of the inputs once for each distinct word.
 */
function nativeGradients(dStates: tf.Tensor, saved: tf.Tensor[], rows: Int32Array, batch: number): tf.Tensor[] {
  const [table, kernel, bias, states, ...activations] = saved;
  const hiddenSize = bias.size / 4;
  const inputSize = kernel.shape[0] - hiddenSize;
  const time = rows.length / batch;
  const [inputKernel, hiddenKernel] = tf.split(kernel, [inputSize, hiddenSize]);
  const backwards = tf.transpose(hiddenKernel);
  const byStep = activations.map((activation) => tf.unstack(activation));
  const cells = byStep[1];
  const dHiddens = tf.split(dStates, time);
  // The cell's gradient only checks the shapes of its input and its previous state.
  const [input, zero, peephole] = [[batch, inputSize], [batch, hiddenSize], [hiddenSize]].map((shape) =>
    tf.fill(shape, 0),
  );

  const dGatesByStep: tf.Tensor[] = [];
  let dCell = zero;
  for (let step = time - 1; step >= 0; step--) {
    const later = dGatesByStep[step + 1];
    const dHidden = later ? tf.add(dHiddens[step], tf.matMul(later, backwards)) : dHiddens[step];
    const operands = [input, cells[step - 1] ?? zero, zero, kernel, peephole, peephole, peephole, bias];
    const all = [...operands, ...byStep.map((activation) => activation[step]), dCell, dHidden];
    [dCell, dGatesByStep[step]] = rawOp('LSTMBlockCellGrad', all, { use_peephole: false }, 5);
  }

  return weightGradients(tf.concat(dGatesByStep), { table, inputKernel, hiddenKernel, states }, rows, batch);
}

function webGpuLstm({ table, rows, batch, kernel, bias }: LstmInputs): tf.Tensor {
  const layer = tf.customGrad((...args) => {
    const [inputKernel, hiddenKernel] = tf.split(kernel, [kernel.shape[0] - bias.size / 4, bias.size / 4]);
    const reads = { fromWords: tf.matMul(table, inputKernel), rows: tf.tensor1d(rows, 'int32'), hiddenKernel, bias };
    const kept = { table, inputKernel, hiddenKernel, ...fusedLstm(reads, batch) };
    (args.at(-1) as tf.GradSaveFunc)(Object.values(kept));
    return {
      value: kept.states,
      gradFunc(dStates, tensors) {
        const saved = Object.fromEntries(Object.keys(kept).map((name, i) => [name, tensors[i]])) as typeof kept;
        const { cells, gates } = saved;
        const dGates = fusedLstmGradient({ dStates, cells, gates, backwards: tf.transpose(saved.hiddenKernel) }, batch);
        return weightGradients(dGates, saved, rows, batch);
      },
    };
  });
  return layer(table, kernel, bias);
}

/** The gradients of the table, the kernel and the bias, from that of the gates, [time × batch, 4 × hidden]. */
function weightGradients(
  dGates: tf.Tensor,
  { table, inputKernel, hiddenKernel, states }: Record<'table' | 'inputKernel' | 'hiddenKernel' | 'states', tf.Tensor>,
  rows: Int32Array,
  batch: number,
): tf.Tensor[] {
  const dGatesByWord = tf.unsortedSegmentSum(dGates, tf.tensor1d(rows, 'int32'), table.shape[0]);
  const dHiddenKernel =
    rows.length === batch
      ? tf.zerosLike(hiddenKernel)
      : tf.matMul(tf.slice(states, 0, rows.length - batch), tf.slice(dGates, batch), true, false);
  return [
    tf.matMul(dGatesByWord, inputKernel, false, true),
    tf.concat([tf.matMul(table, dGatesByWord, true, false), dHiddenKernel]),
    tf.sum(dGatesByWord, 0),
  ];
}
