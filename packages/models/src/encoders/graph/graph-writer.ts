import { ATTRIBUTE_TYPES, type OnnxNode, type OnnxWeight, TYPES } from '@ood/engine/onnx-file';
import { bytesOfArray } from '@ood/runtime/encoder';

/** ONNX Runtime's own fused operators, which its native and WebAssembly builds both have. */
export const FUSED = 'com.microsoft';

type Values = Float32Array | Uint8Array | Int8Array | BigInt64Array;
type Attributes = Record<string, number | number[] | { float: number }>;

/** Collects a graph's nodes and weights. Each call gives the name of the value that it adds. */
export class GraphWriter {
  readonly nodes: OnnxNode[] = [];
  readonly weights: OnnxWeight[] = [];
  #names = 0;
  /** The version of ONNX's own operators. */
  readonly opset: number;

  readonly #prefix: string;

  /** Every name starts with `prefix`, which keeps them apart from those that a graph has already. */
  constructor(opset: number, prefix = 'ood') {
    this.#prefix = prefix;
    this.opset = opset;
  }

  weight(values: Values, shape: number[] = [values.length]): string {
    const name = this.#newName();
    const type = TYPES[values.constructor.name.replace(/^Big|Array$/g, '').toLowerCase() as keyof typeof TYPES];
    this.weights.push({ name, type, shape, bytes: bytesOfArray(values) });
    return name;
  }

  scalar(value: number): string {
    return this.weight(Float32Array.of(value), []);
  }

  integers(...values: number[]): string {
    return this.weight(BigInt64Array.from(values, BigInt));
  }

  op(op: string, inputs: string[], attributes: Attributes = {}): string {
    return this.node({ op, inputs }, attributes)[0];
  }

  fused(op: string, inputs: string[], attributes: Attributes = {}): string {
    return this.node({ op, domain: FUSED, inputs }, attributes)[0];
  }

  node(node: Pick<OnnxNode, 'op' | 'domain' | 'inputs'>, settings: Attributes, outputCount = 1): string[] {
    const outputs = Array.from({ length: outputCount }, () => this.#newName());
    const attributes = Object.entries(settings).map(([name, value]) => {
      if (typeof value === 'number') return { name, type: ATTRIBUTE_TYPES.integer, integer: value };
      if (Array.isArray(value)) return { name, type: ATTRIBUTE_TYPES.integers, integers: value };
      return { name, type: ATTRIBUTE_TYPES.float, float: value.float };
    });
    this.nodes.push({ ...node, outputs, attributes });
    return outputs;
  }

  /** Names the result of the last node. */
  nameLast(name: string): void {
    (this.nodes.at(-1) as OnnxNode).outputs[0] = name;
  }

  #newName(): string {
    return `${this.#prefix}.${this.#names++}`;
  }
}
