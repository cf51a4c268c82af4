import type { OnnxFile, OnnxNode } from '@ood/engine/onnx-file';
import { gatherFromBytes, multiplyInBytes } from './eight-bits.ts';
import { FUSED, GraphWriter } from './graph-writer.ts';
import { matrixOf } from './read-onnx.ts';

/** Before it, the operators that we add take no axis counted from the end. */
const LEAST_OPSET = 11;
/** From it on, a weight need not be listed as an input. */
const LEAST_IR_VERSION = 4;

/** Anyone's graph, with its products and its table of words in 8 bits. What it does not know stays as it is. */
export function quantiseOnnx(file: OnnxFile): OnnxFile {
  const { nodes, weights, inputs, outputs } = file.graph;
  const opset = file.opsets.find(({ domain }) => domain === '' || domain === 'ai.onnx')?.version ?? 0;
  if (opset < LEAST_OPSET) return file;
  const byName = new Map(weights.map((weight) => [weight.name, weight]));
  const graph = new GraphWriter(opset, 'ood.bytes');

  function rewrite({ op, inputs: [first, second], attributes }: OnnxNode): string | undefined {
    const kernel = op === 'MatMul' && matrixOf(byName.get(second));
    if (kernel) return multiplyInBytes(graph, first, kernel);
    const takesRows = op === 'Gather' && attributes.every(({ integer }) => Number(integer) === 0);
    const table = takesRows && matrixOf(byName.get(first));
    // A table of positions or types is small, and every token would share its errors.
    return table && table.rows > 2 * table.columns ? gatherFromBytes(graph, table, second) : undefined;
  }
  for (const node of nodes) {
    if (rewrite(node)) graph.nameLast(node.outputs[0]);
    else graph.nodes.push(node);
  }

  const used = new Set([...graph.nodes.flatMap((node) => node.inputs), ...outputs.map(({ name }) => name)]);
  const subgraphs = nodes.flatMap(({ attributes }) =>
    attributes.map((attribute) => Buffer.from(attribute.graph ?? [])),
  );
  const kept = weights.filter(({ name }) => used.has(name) || subgraphs.some((bytes) => bytes.includes(name)));
  return {
    ...file,
    irVersion: Math.max(Number(file.irVersion), LEAST_IR_VERSION),
    opsets: [...file.opsets.filter(({ domain }) => domain !== FUSED), { domain: FUSED, version: 1 }],
    graph: {
      ...file.graph,
      nodes: graph.nodes,
      weights: [...kept, ...graph.weights],
      inputs: inputs.filter(({ name }) => !byName.has(name)),
    },
  };
}

/** Graphs that others have quantised take one scale over a whole batch. */
export const mixesTexts = ({ graph }: OnnxFile): boolean =>
  graph.nodes.some(({ op }) => op.startsWith('DynamicQuantize'));
