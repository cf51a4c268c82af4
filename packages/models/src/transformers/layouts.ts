// Where each weight lies in a Hugging Face checkpoint. Nothing here loads tfjs, so that writing an ONNX graph does not.
import type { EncoderConfig } from '../pretrained/transformer-config.ts';
import type { Layout } from './checkpoint.ts';

export const firstPosition = (config: EncoderConfig): number =>
  config.model_type === 'bert' ? 0 : (config.pad_token_id ?? 1) + 1;

export const maxBertTokens = (config: EncoderConfig): number => config.max_position_embeddings - firstPosition(config);

export function linearLayout(name: string, source: string, inputs: number, outputs: number): Layout {
  return {
    [`${name}.kernel`]: { names: [`${source}.weight`], shape: [outputs, inputs], transposed: true },
    [`${name}.bias`]: { names: [`${source}.bias`], shape: [outputs] },
  };
}

export function normLayout(name: string, source: string, size: number): Layout {
  return {
    [`${name}.scale`]: { names: [`${source}.weight`, `${source}.gamma`], shape: [size] },
    [`${name}.shift`]: { names: [`${source}.bias`, `${source}.beta`], shape: [size] },
  };
}

export function layerNames(stack: string, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, index) => `${stack}.${from + index}`);
}

export function attentionLayout(
  name: string,
  sources: Record<'query' | 'key' | 'value' | 'output' | 'norm', string>,
  hidden: number,
): Layout {
  const parts = ['query', 'key', 'value', 'output'] as const;
  return Object.assign(
    normLayout(`${name}.norm`, sources.norm, hidden),
    ...parts.map((part) => linearLayout(`${name}.${part}`, sources[part], hidden, hidden)),
  );
}

export function feedForwardLayout(
  name: string,
  sources: Record<'up' | 'down' | 'norm', string>,
  hidden: number,
  wide: number,
): Layout {
  return {
    ...linearLayout(`${name}.up`, sources.up, hidden, wide),
    ...linearLayout(`${name}.down`, sources.down, wide, hidden),
    ...normLayout(`${name}.norm`, sources.norm, hidden),
  };
}

export function bertLayout(config: EncoderConfig, depth: number = config.num_hidden_layers): Layout {
  const table = (name: string, rows: number): Layout[string] => ({
    names: [`embeddings.${name}_embeddings.weight`],
    shape: [rows, config.hidden_size],
  });
  return {
    words: table('word', config.vocab_size),
    ...(config.model_type === 'mpnet'
      ? {
          distances: {
            names: ['encoder.relative_attention_bias.weight'],
            shape: [config.relative_attention_num_buckets, config.num_attention_heads],
          },
        }
      : { types: table('token_type', config.type_vocab_size) }),
    positions: table('position', config.max_position_embeddings),
    ...normLayout('embedding', 'embeddings.LayerNorm', config.hidden_size),
    ...bertLayersLayout(config, 0, depth),
  };
}

export function bertLayersLayout(config: EncoderConfig, from: number, to: number): Layout {
  const { hidden_size, intermediate_size } = config;
  const layouts = layerNames('layer', from, to).flatMap((name) => {
    const at = (path: string): string => `encoder.${name}.${path}`;
    const self =
      config.model_type === 'mpnet'
        ? {
            query: at('attention.attn.q'),
            key: at('attention.attn.k'),
            value: at('attention.attn.v'),
            output: at('attention.attn.o'),
            norm: at('attention.LayerNorm'),
          }
        : {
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
