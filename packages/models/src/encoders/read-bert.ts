import type { OnnxFile, OnnxWeight } from '@ood/engine/onnx-file';
import type { Weights } from '@ood/engine/tensors';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { SENTENCE_ENCODER } from '../pretrained/roles.ts';
import type { NamedTensors } from '../pretrained/safetensors.ts';
import { type EncoderConfig, readTransformerConfig } from '../pretrained/transformer-config.ts';
import { pickWeights, readWeights, transpose } from '../transformers/checkpoint.ts';
import { bertLayout } from '../transformers/layouts.ts';
import { mergeChange } from './change/change.ts';
import { readShippedChange } from './change/shipped-changes.ts';
import { readOnnx, valuesOf } from './graph/read-onnx.ts';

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

/** The weights of a safetensors encoder or of the default one, with the tuning that the record asks for. */
export async function readBert(files: ModelFiles): Promise<{ config: EncoderConfig; weights: Weights }> {
  const config = files.config
    ? ((await readTransformerConfig(files.config, SENTENCE_ENCODER.architectures)) as EncoderConfig)
    : DEFAULT_CONFIG;
  const weights = files.config
    ? await readWeights(files.model, bertLayout(config))
    : await pickWeights(asCheckpoint(await readOnnx(files)), bertLayout(config), files.model);
  const { tuning, ownChange = {} } = files.record;
  const tuned = tuning ? mergeChange(weights, await readShippedChange(tuning.change), tuning.share) : weights;
  return { config, weights: mergeChange(tuned, ownChange, 1) };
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
