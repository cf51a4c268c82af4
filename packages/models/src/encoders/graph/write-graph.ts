import { InputError } from '@ood/core';
import { encodeOnnx, type OnnxFile, type OnnxWeight } from '@ood/engine/onnx-file';
import type { ModelFiles } from '../../pretrained/model-record.ts';
import { PINNED_DEFAULT } from '../../pretrained/pinned.ts';
import { SENTENCE_ENCODER } from '../../pretrained/roles.ts';
import type { NamedTensors } from '../../pretrained/safetensors.ts';
import { type EncoderConfig, readTransformerConfig } from '../../pretrained/transformer-config.ts';
import { pickWeights, readWeights, transpose } from '../../transformers/checkpoint.ts';
import { bertLayout, maxBertTokens } from '../../transformers/layouts.ts';
import { bertGraph } from './bert-graph.ts';
import { mixesTexts, quantiseOnnx } from './quantise-onnx.ts';
import { readOnnx, valuesOf } from './read-onnx.ts';

/** Protocol Buffers' limit, less room for what is not weights. */
const MAX_WEIGHT_BYTES = 2_000_000_000;

/** With it, the default encoder's weights go into our own graph, which is faster than the one that they come in. */
const DEFAULT_CONFIG: EncoderConfig = {
  model_type: 'bert',
  vocab_size: 30_522,
  max_position_embeddings: 512,
  type_vocab_size: 2,
  hidden_size: 384,
  intermediate_size: 1536,
  num_attention_heads: 12,
  num_hidden_layers: 6,
  layer_norm_eps: 1e-12,
  hidden_dropout_prob: 0.1,
  attention_probs_dropout_prob: 0.1,
};

export interface WrittenGraph {
  graph: Uint8Array;
  runsAlone: boolean;
  /** The most that the graph has positions for, where that is known. */
  maxTokens?: number;
}

/** The ONNX graph that runs a model's transformer, in the bits that its record asks for. */
export async function writeGraph(files: ModelFiles): Promise<WrittenGraph> {
  const { bits = 32, checksums } = files.record;
  if (files.config) {
    const config = (await readTransformerConfig(files.config, SENTENCE_ENCODER.architectures)) as EncoderConfig;
    const graph = bertGraph(config, await readWeights(files.model, bertLayout(config)), bits);
    return { graph, runsAlone: false, maxTokens: maxBertTokens(config) };
  }
  const file = await readOnnx(files);
  if (bits === 8 && checksums.model === PINNED_DEFAULT.checksums.model) {
    const weights = await pickWeights(asCheckpoint(file), bertLayout(DEFAULT_CONFIG), files.model);
    return { graph: bertGraph(DEFAULT_CONFIG, weights, bits), runsAlone: false };
  }
  const written = bits === 8 ? quantiseOnnx(file) : file;
  if (written.graph.weights.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) > MAX_WEIGHT_BYTES) {
    throw new InputError('its weights take over 2 GB, which one ONNX graph cannot hold.', { file: files.model });
  }
  return { graph: encodeOnnx(written), runsAlone: bits === 8 && mixesTexts(file) };
}

/** PyTorch's exporter transposes each kernel and drops its name, but keeps that of the bias that is added next. */
function asCheckpoint({ graph: { nodes, weights } }: OnnxFile): NamedTensors {
  const byName = new Map(weights.map((weight) => [weight.name, weight]));
  const products = new Map(
    nodes.filter(({ op }) => op === 'MatMul').map(({ inputs, outputs }) => [outputs[0], inputs[1]]),
  );
  const kernels = new Map<string, OnnxWeight | undefined>();
  for (const { op, inputs } of nodes) {
    const kernel = op === 'Add' && products.get(inputs[1]);
    if (kernel) kernels.set(inputs[0].replace(/bias$/, 'weight'), byName.get(kernel));
  }
  return {
    has: (name) => byName.has(name) || kernels.has(name),
    async read(name) {
      const kernel = kernels.get(name);
      return kernel ? transpose(valuesOf(kernel), kernel.shape) : valuesOf(byName.get(name) as OnnxWeight);
    },
  };
}
