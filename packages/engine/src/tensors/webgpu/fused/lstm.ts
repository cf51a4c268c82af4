// One dispatch a step in each direction, in which a thread takes one unit of one sentence.
import type * as tf from '@tensorflow/tfjs-core';
import { emptyTensor, store } from '../tensor-store.ts';

const PLACE = `
  let unit = i % p.hidden;
  let position = p.step * p.batch + i / p.hidden;
  let at = position * p.hidden + unit;
  let gate = 4 * position * p.hidden + unit;
  let spread = vec4u(0, 1, 2, 3) * p.hidden;`;

const fourGates = (array: string, first: string): string =>
  `vec4f(${['x', 'y', 'z', 'w'].map((gate) => `${array}[${first} + spread.${gate}]`).join(', ')})`;

const FORWARD = `${PLACE}
  var sums = ${fourGates('fromWords', '4 * rows[position] * p.hidden + unit')} + ${fourGates('bias', 'unit')};
  var before = 0.0;
  if (p.step > 0) {
    before = cells[at - p.batch * p.hidden];
    for (var k = 0u; k < p.hidden; k++) {
      let weight = 4 * k * p.hidden + unit;
      sums += states[(position - p.batch) * p.hidden + k] * ${fourGates('hiddenKernel', 'weight')};
    }
  }
  let opened = vec4f(sigmoid(sums.x), safeTanh(sums.y), sigmoid(sums.z), sigmoid(sums.w));
  let cell = opened.z * before + opened.x * opened.y;
  cells[at] = cell;
  states[at] = opened.w * safeTanh(cell);
  for (var g = 0; g < 4; g++) { gates[gate + spread[g]] = opened[g]; }`;

const BACKWARD = `${PLACE}
  var dHidden = dStates[at];
  var dCell = 0.0;
  if (p.step + 1 < p.time) {
    dCell = dCells[i];
    let later = 4 * (position + p.batch) * p.hidden;
    for (var k = 0u; k < 4 * p.hidden; k++) { dHidden += dGates[later + k] * backwards[k * p.hidden + unit]; }
  }
  var before = 0.0;
  if (p.step > 0) { before = cells[at - p.batch * p.hidden]; }
  let opened = ${fourGates('gates', 'gate')};
  let squashed = safeTanh(cells[at]);
  dCell += dHidden * opened.w * (1 - squashed * squashed);
  dCells[i] = dCell * opened.z;
  var slopes = opened * (1 - opened);
  slopes.y = 1 - opened.y * opened.y;
  let dSums = slopes * vec4f(dCell * opened.y, dCell * opened.x, dCell * before, dHidden * squashed);
  for (var g = 0; g < 4; g++) { dGates[gate + spread[g]] = dSums[g]; }`;

/** Gives the states and cells, [time × batch, hidden], and the opened gates, four times as wide. */
export function fusedLstm(
  reads: Record<'fromWords' | 'rows' | 'hiddenKernel' | 'bias', tf.Tensor>,
  batch: number,
): Record<'states' | 'cells' | 'gates', tf.Tensor> {
  const [positions, hidden] = [reads.rows.size, reads.hiddenKernel.shape[0]];
  const [states, cells, gates] = [hidden, hidden, 4 * hidden].map((width) => emptyTensor([positions, width]));
  const writes = { states, cells, gates };
  const groups = { each: batch * hidden };
  for (let step = 0; step < positions / batch; step++) {
    store().dispatch({ name: 'lstm', reads, writes, ints: { step, batch, hidden }, groups, code: FORWARD });
  }
  return writes;
}

/** The gradient before the gates' activations. `backwards` is the transposed kernel of the hidden state. */
export function fusedLstmGradient(
  reads: Record<'dStates' | 'cells' | 'gates' | 'backwards', tf.Tensor>,
  batch: number,
): tf.Tensor {
  const [positions, hidden] = reads.cells.shape as number[];
  const writes = { dGates: emptyTensor(reads.gates.shape), dCells: emptyTensor([batch, hidden]) };
  const [time, groups] = [positions / batch, { each: batch * hidden }];
  for (let step = time - 1; step >= 0; step--) {
    store().dispatch({
      name: 'lstm gradient',
      reads,
      writes,
      ints: { step, time, batch, hidden },
      groups,
      code: BACKWARD,
    });
  }
  return writes.dGates;
}
