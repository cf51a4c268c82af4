// BART (Lewis et al. 2020): an encoder like BERT, and a decoder whose layers also attend to the encoder's output.
import { gatherRows, type Tensors, tf } from '@ood/engine/tensors';
import type { BartConfig } from '../pretrained/transformer-config.ts';
import {
  attend,
  embedWords,
  encoderLayers,
  feedForward,
  keysAndValues,
  type Memory,
  norm,
  type Stack,
} from './blocks.ts';
import type { Layout } from './checkpoint.ts';
import { attentionLayout, feedForwardLayout, layerNames, normLayout } from './layouts.ts';
import { Packing } from './packing.ts';

type Side = 'encoder' | 'decoder';

/** The first two rows of a table of positions are never used. */
const FIRST_POSITION = 2;
export const WORDS = ['shared.weight', 'encoder.embed_tokens.weight', 'decoder.embed_tokens.weight', 'lm_head.weight'];

export interface Bart {
  config: BartConfig;
  weights: Tensors;
}

function stackOf({ config, weights }: Bart, side: Side): Stack {
  return { weights, heads: config[`${side}_attention_heads`], epsilon: 1e-5 };
}

function embed(bart: Bart, side: Side, ids: Int32Array, positions: Int32Array): tf.Tensor {
  const places = gatherRows(
    bart.weights[`${side}.positions`],
    positions.map((position) => FIRST_POSITION + position),
  );
  return norm(stackOf(bart, side), `${side}.embedding`, tf.add(embedWords(bart.weights, ids), places));
}

/** Runs the encoder, and gives what each layer of the decoder attends to. */
export function encode(bart: Bart, inputs: readonly (readonly number[])[]): Memory[] {
  const packing = new Packing(inputs.map(({ length }) => length));
  const embedded = embed(bart, 'encoder', Int32Array.from(inputs.flat()), packing.positions(0));
  const names = layerNames('encoder', 0, bart.config.encoder_layers);
  const encoded = encoderLayers(stackOf(bart, 'encoder'), names, embedded, packing); // [tokens, hidden]
  const mask = packing.paddingMask();
  return layerNames('decoder', 0, bart.config.decoder_layers).map((name) => ({
    ...keysAndValues(stackOf(bart, 'decoder'), `${name}.cross`, encoded, packing),
    mask,
  }));
}

export interface DecoderInputs {
  ids: Int32Array;
  positions: Int32Array;
  /** Which input each token belongs to. */
  packing: Packing;
  /** From `encode`. */
  encoded: readonly Memory[];
  /** What a layer's tokens attend to among themselves, given their own keys and values. */
  remember(layer: number, own: Omit<Memory, 'mask'>): Memory;
}

/** Gives [tokens, hidden]. */
export function decode(bart: Bart, { ids, positions, packing, encoded, remember }: DecoderInputs): tf.Tensor {
  const stack = stackOf(bart, 'decoder');
  let x = embed(bart, 'decoder', ids, positions);
  for (const [layer, name] of layerNames('decoder', 0, bart.config.decoder_layers).entries()) {
    const memory = remember(layer, keysAndValues(stack, `${name}.self`, x, packing));
    x = attend(stack, `${name}.self`, x, packing, memory);
    x = attend(stack, `${name}.cross`, x, packing, encoded[layer]);
    x = feedForward(stack, `${name}.feed`, x);
  }
  return x;
}

/** The decoder's last state as it reads each input, [batch, hidden]. A classifier's head takes it. */
export function summarise(bart: Bart, inputs: readonly (readonly number[])[]): tf.Tensor {
  const packing = new Packing(inputs.map(({ length }) => length));
  const mask = packing.causalMask();
  const states = decode(bart, {
    ids: Int32Array.from(inputs.flatMap((ids) => [bart.config.decoder_start_token_id, ...ids.slice(0, -1)])),
    positions: packing.positions(0),
    packing,
    encoded: encode(bart, inputs),
    remember: (_, own) => ({ ...own, mask }),
  });
  return gatherRows(
    states,
    packing.starts.map((start, row) => start + inputs[row].length - 1),
  );
}

export function bartLayout(config: BartConfig): Layout {
  const hidden = config.d_model;
  const attentionAt = (name: string, source: string): Layout => {
    const [query, key, value, output] = ['q', 'k', 'v', 'out'].map((part) => `${source}.${part}_proj`);
    return attentionLayout(name, { query, key, value, output, norm: `${source}_layer_norm` }, hidden);
  };
  const layout: Layout = { words: { names: WORDS, shape: [config.vocab_size, hidden] } };
  for (const side of ['encoder', 'decoder'] as const) {
    const shape = [FIRST_POSITION + config.max_position_embeddings, hidden];
    layout[`${side}.positions`] = { names: [`${side}.embed_positions.weight`], shape };
    Object.assign(layout, normLayout(`${side}.embedding`, `${side}.layernorm_embedding`, hidden));
    for (const [layer, name] of layerNames(side, 0, config[`${side}_layers`]).entries()) {
      const at = (path: string): string => `${side}.layers.${layer}.${path}`;
      const feed = { up: at('fc1'), down: at('fc2'), norm: at('final_layer_norm') };
      Object.assign(
        layout,
        attentionAt(`${name}.self`, at('self_attn')),
        side === 'decoder' && attentionAt(`${name}.cross`, at('encoder_attn')),
        feedForwardLayout(`${name}.feed`, feed, hidden, config[`${side}_ffn_dim`]),
      );
    }
  }
  return layout;
}
