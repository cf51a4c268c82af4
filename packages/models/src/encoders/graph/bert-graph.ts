// BERT, RoBERTa and MPNet as an ONNX graph. Its texts all have one length, so it needs no mask.

import { encodeOnnx, port, TYPES } from '@ood/engine/onnx-file';
import type { Weights } from '@ood/engine/tensors';
import { type Matrix, sliceRows, zeros } from '@ood/runtime/math';
import type { EncoderConfig } from '../../pretrained/transformer-config.ts';
import { firstPosition, layerNames, maxBertTokens } from '../../transformers/layouts.ts';
import { gatherFromBytes, multiplyInBytes } from './eight-bits.ts';
import { FUSED, GraphWriter } from './graph-writer.ts';

const [IR_VERSION, OPSET] = [8, 17];
const [IDS, STATES] = ['input_ids', 'last_hidden_state'];
const LEAST_GELU = -0.17;

/** From [texts, tokens] to [texts, tokens, hidden]. The weights are those of `bertLayout`. */
export function bertGraph(config: EncoderConfig, weights: Weights, bits: 8 | 32): Uint8Array {
  const { hidden_size: hidden, num_attention_heads: heads } = config;
  const graph = new GraphWriter(OPSET);
  const matrix = (name: string): Matrix => {
    const { shape, values } = weights[name];
    return { rows: shape.at(-2) ?? 1, columns: shape.at(-1) as number, data: values };
  };
  const floats = ({ rows, columns, data }: Matrix): string => graph.weight(data, [rows, columns]);
  const vector = (name: string): string => graph.weight(weights[name].values);
  const add = (a: string, b: string): string => graph.op('Add', [a, b]);
  const multiply = (x: string, kernel: Matrix, least?: number): string =>
    bits === 8 ? multiplyInBytes(graph, x, kernel, least) : graph.op('MatMul', [x, floats(kernel)]);
  const linear = (x: string, name: string, least?: number): string =>
    add(multiply(x, matrix(`${name}.kernel`), least), vector(`${name}.bias`));
  // The fused SkipLayerNormalization takes twice as long as this with its sums.
  const norm = (x: string, name: string): string =>
    graph.op('LayerNormalization', [x, vector(`${name}.scale`), vector(`${name}.shift`)], {
      epsilon: { float: config.layer_norm_eps },
    });
  const swapHeads = (x: string): string => graph.op('Transpose', [x], { perm: [0, 2, 1, 3] });

  function attend(x: string, name: string, distanceBias?: string): string {
    const joined = (part: string): Matrix =>
      sideBySide(['query', 'key', 'value'].map((role) => matrix(`${name}.${role}.${part}`)));
    const projected = add(multiply(x, joined('kernel')), graph.weight(joined('bias').data));
    // [texts, 3 × heads, tokens, size]
    const byHead = swapHeads(graph.op('Reshape', [projected, graph.integers(0, 0, 3 * heads, hidden / heads)]));
    const [queries, keys, values] = graph.node({ op: 'Split', inputs: [byHead] }, { axis: 1 }, 3);
    const scores = graph.fused('FusedMatMul', [queries, keys], {
      transB: 1,
      alpha: { float: (hidden / heads) ** -0.5 },
    });
    const mixed = graph.op('MatMul', [
      graph.op('Softmax', [distanceBias ? add(scores, distanceBias) : scores]),
      values,
    ]);
    return linear(graph.op('Reshape', [swapHeads(mixed), graph.integers(0, 0, hidden)]), `${name}.output`);
  }

  const length = graph.op('Shape', [IDS], { start: 1 });
  const words =
    bits === 8 ? gatherFromBytes(graph, matrix('words'), IDS) : graph.op('Gather', [floats(matrix('words')), IDS]);
  // Every token is of the first type.
  const places = sliceRows(matrix('positions'), firstPosition(config), config.max_position_embeddings);
  const typed = { ...places, data: places.data.map((value, at) => value + (weights.types?.values[at % hidden] ?? 0)) };
  let x = norm(add(words, graph.op('Slice', [floats(typed), graph.integers(0), length])), 'embedding');
  const distanceBias = weights.distances && biasByDistance(graph, matrix('distances'), length, maxBertTokens(config));
  for (const layer of layerNames('layer', 0, config.num_hidden_layers)) {
    x = norm(add(x, attend(x, `${layer}.self`, distanceBias)), `${layer}.self.norm`);
    const wide = graph.fused('BiasGelu', [
      multiply(x, matrix(`${layer}.feed.up.kernel`)),
      vector(`${layer}.feed.up.bias`),
    ]);
    x = norm(add(x, linear(wide, `${layer}.feed.down`, LEAST_GELU)), `${layer}.feed.norm`);
  }
  graph.nameLast(STATES);

  return encodeOnnx({
    irVersion: IR_VERSION,
    opsets: [
      { domain: '', version: OPSET },
      { domain: FUSED, version: 1 },
    ],
    graph: {
      name: config.model_type,
      nodes: graph.nodes,
      weights: graph.weights,
      inputs: [port(IDS, TYPES.int64)],
      outputs: [port(STATES, TYPES.float32)],
    },
  });
}

function sideBySide(parts: Matrix[]): Matrix {
  const [{ rows, columns }] = parts;
  const joined = zeros(rows, columns * parts.length);
  for (const [index, { data }] of parts.entries()) {
    for (let row = 0; row < rows; row++) {
      joined.data.set(data.subarray(row * columns, (row + 1) * columns), row * joined.columns + index * columns);
    }
  }
  return joined;
}

/** MPNet adds to each head's scores a bias by the distance from query to key. Gives [heads, tokens, tokens]. */
function biasByDistance(graph: GraphWriter, buckets: Matrix, length: string, maxTokens: number): string {
  const heads = buckets.columns;
  // A negative index counts from the end, so keys before the query have the table's second half.
  const table = zeros(heads, 2 * maxTokens);
  for (let index = 0; index < table.columns; index++) {
    const distance = index < maxTokens ? index : table.columns - index;
    const size = distance < 8 ? distance : Math.min(15, 8 + Math.floor(2 * Math.log2(distance / 8)));
    const bucket = index > 0 && index < maxTokens ? 16 + size : size;
    for (let head = 0; head < heads; head++)
      table.data[head * table.columns + index] = buckets.data[bucket * heads + head];
  }
  const positions = graph.integers(...Array(maxTokens).keys());
  const keys = graph.op('Slice', [positions, graph.integers(0), length]);
  const distances = graph.op('Sub', [keys, graph.op('Unsqueeze', [keys, graph.integers(1)])]);
  return graph.op('Gather', [graph.weight(table.data, [heads, table.columns]), distances], { axis: 1 });
}
