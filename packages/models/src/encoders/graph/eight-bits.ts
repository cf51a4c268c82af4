import { TYPES } from '@ood/engine/onnx-file';
import type { Matrix } from '@ood/runtime/math';
import type { GraphWriter } from './graph-writer.ts';

const STEPS = 127;
/** Stands in for the size of a row of zeros, which is divided by. */
const TINY = 1e-20;

export interface Quantised {
  values: Int8Array;
  scales: Float32Array;
}

/** A signed byte for each number, and a scale for each row. */
export function quantiseRows({ rows, columns, data }: Matrix): Quantised {
  const [values, scales] = [new Int8Array(rows * columns), new Float32Array(rows)];
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(data[at]));
    scales[row] = largest / STEPS;
    if (largest > 0) for (let at = start; at < end; at++) values[at] = Math.round((data[at] / largest) * STEPS);
  }
  return { values, scales };
}

/**
 * The same with a scale for each column. AVX2 adds the products of two neighbouring rows in 16 bits, which would overflow
 * and give other results than other processors do. So the sum of two neighbours must fit in a byte as well.
 */
export function quantiseKernel({ rows, columns, data }: Matrix): Quantised {
  const largest = new Float64Array(columns).fill(TINY);
  for (let row = 0; row < rows; row += 2) {
    for (let column = 0; column < columns; column++) {
      const [a, b] = [data[row * columns + column], row + 1 < rows ? data[(row + 1) * columns + column] : 0];
      largest[column] = Math.max(largest[column], Math.abs(a), Math.abs(b), Math.abs(a + b));
    }
  }
  const values = new Int8Array(rows * columns);
  for (let at = 0; at < values.length; at++) values[at] = Math.round((data[at] / largest[at % columns]) * STEPS);
  return { values, scales: Float32Array.from(largest, (size) => size / STEPS) };
}

/**
 * x × kernel, in bytes. Each row of x, which is one token, has a scale of its own, so no text's result depends on another's.
 * `least` is a bound on how far below zero x can be, where one is known.
 */
export function multiplyInBytes(graph: GraphWriter, x: string, kernel: Matrix, least?: number): string {
  const sizes = least === undefined ? graph.op('Abs', [x]) : x;
  const largest =
    graph.opset < 18
      ? graph.op('ReduceMax', [sizes], { axes: [-1] })
      : graph.op('ReduceMax', [sizes, graph.integers(-1)]);
  const scale = graph.op('Max', [largest, graph.scalar(least === undefined ? TINY : -least)]);
  const [step, zero] = [graph.scalar(1 / STEPS), graph.weight(Uint8Array.of(128), [])];
  const bytes = graph.op('QuantizeLinear', [graph.op('Div', [x, scale]), step, zero]);
  const { values, scales } = quantiseKernel(kernel);
  const weights = graph.weight(values, [kernel.rows, kernel.columns]);
  return graph.op('Mul', [
    graph.fused('MatMulIntegerToFloat', [bytes, weights, step, graph.weight(scales), zero]),
    scale,
  ]);
}

/** Rows of a table that is kept in bytes. */
export function gatherFromBytes(graph: GraphWriter, table: Matrix, ids: string): string {
  const { values, scales } = quantiseRows(table);
  const rows = graph.op('Gather', [graph.weight(values, [table.rows, table.columns]), ids]);
  return graph.op('Mul', [
    graph.op('Cast', [rows], { to: TYPES.float32 }),
    graph.op('Gather', [graph.weight(scales, [table.rows, 1]), ids]),
  ]);
}
