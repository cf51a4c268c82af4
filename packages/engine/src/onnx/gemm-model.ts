import { ATTRIBUTE_TYPES, encodeOnnx, port, TYPES } from './onnx-file.ts';

/** An ONNX model of one node, y = a × b, for matrices of any size. It turns ONNX Runtime into a matrix library. */
export function gemmModel(transposeA: boolean, transposeB: boolean): Uint8Array {
  const attributes = Object.entries({ transA: transposeA, transB: transposeB }).map(([name, on]) => ({
    name,
    type: ATTRIBUTE_TYPES.integer,
    integer: Number(on),
  }));
  const [a, b, y] = ['a', 'b', 'y'].map((name) => port(name, TYPES.float32));
  const nodes = [{ op: 'Gemm', inputs: [a.name, b.name], outputs: [y.name], attributes }];
  return encodeOnnx({
    irVersion: 8,
    opsets: [{ domain: '', version: 13 }],
    graph: { name: 'gemm', nodes, weights: [], inputs: [a, b], outputs: [y] },
  });
}
