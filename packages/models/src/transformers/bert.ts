// BERT (Devlin et al. 2019) and RoBERTa (Liu et al. 2019), which differ only in where their positions start.
import type { Random } from '@ood/core';
import { gatherRows, type Tensors, tf } from '@ood/engine/tensors';
import type { Tokens } from '../pretrained/tokenizer.ts';
import type { BertConfig } from '../pretrained/transformer-config.ts';
import { embedWords, encoderLayers, norm, type Stack } from './blocks.ts';
import { firstPosition, layerNames } from './layouts.ts';
import type { Packing } from './packing.ts';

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
