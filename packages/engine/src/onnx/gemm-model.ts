// Field numbers are those of onnx.proto. Every number here is below 128 and so takes one byte.
const integer = (field: number, value: number): number[] => [field << 3, value];
const message = (field: number, ...parts: number[][]): number[] => {
  const bytes = parts.flat();
  return [(field << 3) | 2, bytes.length, ...bytes];
};
const text = (field: number, value: string): number[] => message(field, [...Buffer.from(value)]);

const FLOAT = 1;
const INT_ATTRIBUTE_TYPE = [0xa0, 0x01, 2];

/** An ONNX model of one node, y = a × b, for matrices of any size. It turns ONNX Runtime into a matrix library. */
export function gemmModel(transposeA: boolean, transposeB: boolean): Uint8Array {
  const flag = (name: string, on: boolean): number[] => message(5, text(1, name), integer(3, +on), INT_ATTRIBUTE_TYPE);
  const floats = (field: number, name: string): number[] =>
    message(field, text(1, name), message(2, message(1, integer(1, FLOAT))));
  const ports = [text(1, 'a'), text(1, 'b'), text(2, 'y')];
  const node = message(1, ...ports, text(4, 'Gemm'), flag('transA', transposeA), flag('transB', transposeB));
  const graph = message(7, node, text(2, 'gemm'), floats(11, 'a'), floats(11, 'b'), floats(12, 'y'));
  const [irVersion, opset] = [integer(1, 8), message(8, integer(2, 13))];
  return Uint8Array.from([...irVersion, ...graph, ...opset]);
}
