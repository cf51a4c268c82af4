import { readFile } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { z } from 'zod';

const size = z.number().int().positive().max(10_000_000);
const layers = z.number().int().positive().max(1000);
const token = z.number().int().nonnegative();
const rate = z.number().min(0).lt(1).default(0.1);
/** A setting of which we implement one value, which is also its default. */
const only = <Value extends string | boolean>(value: Value): z.ZodOptional<z.ZodLiteral<Value>> =>
  z.literal(value, { error: `Only ${JSON.stringify(value)} is supported` }).optional();

const shared = {
  vocab_size: size,
  max_position_embeddings: size,
  id2label: z.record(z.string(), z.string()).optional(),
};

// The names and defaults are those of Hugging Face's config.json.
const bertSchema = z.object({
  ...shared,
  model_type: z.enum(['bert', 'roberta', 'xlm-roberta']),
  hidden_size: size,
  intermediate_size: size,
  num_attention_heads: size,
  num_hidden_layers: layers,
  type_vocab_size: size.default(2),
  pad_token_id: token.nullish(),
  layer_norm_eps: z.number().positive().default(1e-12),
  hidden_dropout_prob: rate,
  attention_probs_dropout_prob: rate,
  hidden_act: only('gelu'),
  position_embedding_type: only('absolute'),
  is_decoder: only(false),
});

const mpnetSchema = bertSchema.extend({
  model_type: z.literal('mpnet'),
  // Hugging Face's code has these two fixed, whatever the config says.
  pad_token_id: z.literal(1).default(1),
  relative_attention_num_buckets: size.min(32).default(32),
});

const bartSchema = z.object({
  ...shared,
  model_type: z.literal('bart'),
  d_model: size,
  encoder_ffn_dim: size,
  decoder_ffn_dim: size,
  encoder_attention_heads: size,
  decoder_attention_heads: size,
  encoder_layers: layers,
  decoder_layers: layers,
  bos_token_id: token.default(0),
  eos_token_id: token.default(2),
  decoder_start_token_id: token.default(2),
  activation_function: only('gelu'),
  scale_embedding: only(false),
  tie_word_embeddings: only(true),
});

export type BertConfig = z.infer<typeof bertSchema>;
export type BartConfig = z.infer<typeof bartSchema>;
export type EncoderConfig = BertConfig | z.infer<typeof mpnetSchema>;
export type TransformerConfig = EncoderConfig | BartConfig;
export type Architecture = TransformerConfig['model_type'];

export const ENCODER_ARCHITECTURES: readonly Architecture[] = bertSchema.shape.model_type.options;

/** Reads a model's config.json, and refuses what we would not compute as its makers do. */
export async function readTransformerConfig(
  file: string,
  supported: readonly Architecture[],
): Promise<TransformerConfig> {
  const json = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      throw InputError.fromFile(file, error);
    });
  const architecture = json?.model_type;
  if (!supported.includes(architecture)) {
    const problem = `the architecture ${JSON.stringify(architecture)} is not supported here.`;
    throw new InputError(`${problem} Supported: ${supported.join(', ')}.`, { file });
  }
  const parsed = (architecture === 'bart' ? bartSchema : architecture === 'mpnet' ? mpnetSchema : bertSchema).safeParse(
    json,
  );
  if (parsed.success) return checkHeads(parsed.data, file);
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(`"${String(path[0])}" cannot be ${JSON.stringify(json[path[0]])}. ${message}.`, { file });
}

function checkHeads(config: TransformerConfig, file: string): TransformerConfig {
  const [hidden, ...heads] =
    config.model_type === 'bart'
      ? [config.d_model, config.encoder_attention_heads, config.decoder_attention_heads]
      : [config.hidden_size, config.num_attention_heads];
  const uneven = heads.find((count) => hidden % count !== 0);
  if (uneven) throw new InputError(`${uneven} heads do not divide a hidden size of ${hidden}.`, { file });
  return config;
}
