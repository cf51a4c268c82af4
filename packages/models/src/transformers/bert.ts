// BERT (Devlin et al. 2019) and RoBERTa (Liu et al. 2019), which differ only in where their positions start.
import type { Random } from '@ood/core';
import { gatherRows, type Tensors, tf } from '@ood/engine/tensors';
import type { Tokens } from '../pretrained/tokenizer.ts';
import type { BertConfig } from '../pretrained/transformer-config.ts';
import {
  attentionLayout,
  embedWords,
  encoderLayers,
  feedForwardLayout,
  layerNames,
  norm,
  type Stack,
} from './blocks.ts';
import { type Layout, normLayout } from './checkpoint.ts';
import type { Packing } from './packing.ts';

const firstPosition = (config: BertConfig): number =>
  config.model_type === 'bert' ? 0 : (config.pad_token_id ?? 1) + 1;

export const maxBertTokens = (config: BertConfig): number => config.max_position_embeddings - firstPosition(config);

/** The embeddings and the first `depth` layers. Gives [tokens, hidden]. */
export function runBert(
  config: BertConfig,
  weights: Tensors,
  { batch, packing }: { batch: readonly Tokens[]; packing: Packing },
  depth: number = config.num_hidden_layers,
): tf.Tensor {
  const words = Int32Array.from(batch.flatMap(({ ids }) => ids));
  const types = Int32Array.from(
    batch.flatMap(({ ids, types: given }) => (config.type_vocab_size > 1 && given) || ids.map(() => 0)),
  );
  const sum = tf.addN([
    embedWords(weights, words),
    gatherRows(weights.types, types),
    gatherRows(weights.positions, packing.positions(firstPosition(config))),
  ]);
  const stack = bertStack(config, weights);
  return encoderLayers(stack, layerNames('layer', 0, depth), norm(stack, 'embedding', sum), packing);
}

/** Dropout is on if there is a generator. */
export function bertStack(config: BertConfig, weights: Tensors, random?: Random): Stack {
  const rates = { hidden: config.hidden_dropout_prob, attention: config.attention_probs_dropout_prob };
  const dropout = random && { ...rates, random };
  return { weights, heads: config.num_attention_heads, epsilon: config.layer_norm_eps, dropout };
}

export function bertLayout(config: BertConfig, depth: number = config.num_hidden_layers): Layout {
  const table = (name: string, rows: number): Layout[string] => ({
    names: [`embeddings.${name}_embeddings.weight`],
    shape: [rows, config.hidden_size],
  });
  return {
    words: table('word', config.vocab_size),
    types: table('token_type', config.type_vocab_size),
    positions: table('position', config.max_position_embeddings),
    ...normLayout('embedding', 'embeddings.LayerNorm', config.hidden_size),
    ...bertLayersLayout(config, 0, depth),
  };
}

export function bertLayersLayout({ hidden_size, intermediate_size }: BertConfig, from: number, to: number): Layout {
  const layouts = layerNames('layer', from, to).flatMap((name) => {
    const at = (path: string): string => `encoder.${name}.${path}`;
    const self = {
      query: at('attention.self.query'),
      key: at('attention.self.key'),
      value: at('attention.self.value'),
      output: at('attention.output.dense'),
      norm: at('attention.output.LayerNorm'),
    };
    const feed = { up: at('intermediate.dense'), down: at('output.dense'), norm: at('output.LayerNorm') };
    return [
      attentionLayout(`${name}.self`, self, hidden_size),
      feedForwardLayout(`${name}.feed`, feed, hidden_size, intermediate_size),
    ];
  });
  return Object.assign({}, ...layouts);
}
