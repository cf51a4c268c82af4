// The files that Sentence Transformers keeps beside a transformer, by the names of its versions 2 to 6.
import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { InputError } from '@ood/core/errors';
import type { Pooling } from '@ood/runtime/encoder';
import { z } from 'zod';
import type { DenseLayer, ModelRecord, SentenceSettings } from './model-record.ts';

/** The local path of a file of the model, if it has that file. */
export type FindFile = (file: string) => Promise<string | undefined>;

/** For a model that says nothing of itself. The default encoder was trained on no more tokens. */
export const PLAIN_SETTINGS: SentenceSettings = {
  maxTokens: 256,
  trims: false,
  lowerCase: false,
  prompt: '',
  poolsPrompt: true,
  poolings: ['mean'],
  layers: [],
};

export const MODULES = 'modules.json';
/** Each has its older flag and its newer name. Several flags are joined in this order. */
const POOLINGS: [Pooling, flag: string, name: string][] = [
  ['first', 'pooling_mode_cls_token', 'cls'],
  ['max', 'pooling_mode_max_tokens', 'max'],
  ['mean', 'pooling_mode_mean_tokens', 'mean'],
  ['mean-by-root', 'pooling_mode_mean_sqrt_len_tokens', 'mean_sqrt_len_tokens'],
  ['mean-by-position', 'pooling_mode_weightedmean_tokens', 'weightedmean'],
  ['last', 'pooling_mode_lasttoken', 'lasttoken'],
];
/** E5's files do not hold its prompt. Its makers ask for this one in classification. */
const [E5, E5_PROMPT] = [/(^|[/\\_-])e5-(small|base|large)(?![^/\\]*(instruct|[/\\]))/i, 'query: '];

const size = z.number().int().positive();
const only = (value: string | boolean): z.ZodType => z.literal(value).optional();
const lastName = z.string().transform((name) => name.replace(/^(sentence_transformers|torch)\.(.*\.)?/, ''));
const poolingName = z
  .string()
  .toLowerCase()
  .pipe(z.enum(POOLINGS.map(([, , name]) => name)));

const SCHEMAS = {
  modules: z.array(z.object({ path: z.string(), type: lastName })).min(1),
  transformer: z.object({
    max_seq_length: size.nullish(),
    do_lower_case: z.boolean().nullish(),
    transformer_task: only('feature-extraction'),
  }),
  limits: z.object({
    model_max_length: z.number().positive().nullish(),
    max_position_embeddings: size.nullish(),
    model_type: z.string().optional(),
    max_length: size.nullish(),
    _name_or_path: z.string().nullish(),
  }),
  prompts: z.object({
    prompts: z.record(z.string(), z.string().nullable()).nullish(),
    default_prompt_name: z.string().nullish(),
  }),
  pooling: z.looseObject({
    pooling_mode: z.preprocess((mode) => (mode == null ? [] : [mode].flat()), z.array(poolingName)).default([]),
    include_prompt: z.boolean().default(true),
  }),
  dense: z.object({
    in_features: size,
    out_features: size,
    bias: z.boolean().default(true),
    activation_function: lastName.pipe(z.enum(['Identity', 'Tanh', 'ReLU', 'Sigmoid'])).default('Tanh'),
    module_input_name: only('sentence_embedding'),
    use_residual: only(false),
  }),
};

async function readJson<Schema extends z.ZodType>(schema: Schema, file?: string): Promise<z.infer<Schema> | undefined> {
  if (!file) return undefined;
  const json = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      throw InputError.fromFile(file, error);
    });
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const setting = path.length > 0 ? `"${String(path[0])}" cannot be ${JSON.stringify(json[path[0]])}. ` : '';
  throw new InputError(`${setting}${message}.`, { file });
}

/** Reads how a model's makers mean it to be run, and refuses by name what we would run otherwise. */
export async function readSentenceSettings(
  name: string,
  find: FindFile,
): Promise<Pick<ModelRecord, 'subfolder' | 'table'> & { settings: SentenceSettings }> {
  const file = await find(MODULES);
  const listed = await readJson(SCHEMAS.modules, file);
  const [first, ...rest] = listed?.filter(({ type }) => type !== 'Dropout') ?? [];
  const subfolder = first && posix.join(first.path, '.') !== '.' ? first.path : undefined;
  const read = async <Schema extends z.ZodType>(
    schema: Schema,
    ...path: string[]
  ): Promise<z.infer<Schema> | undefined> => readJson(schema, await find(posix.join(...path)));
  const refuse = (type: string): never => {
    const supported = 'Transformer, then Pooling, then Dense and Normalize; or StaticEmbedding, then Normalize';
    throw new InputError(`the module "${type}" is not supported here. Supported: ${supported}.`, { file });
  };
  const config = await read(SCHEMAS.limits, subfolder ?? '', 'config.json');

  if (first?.type === 'StaticEmbedding' || config?.model_type === 'model2vec') {
    for (const { type } of rest) if (type !== 'Normalize') refuse(type);
    return { table: 'given', subfolder, settings: { ...PLAIN_SETTINGS, maxTokens: config?.max_length ?? 512 } };
  }
  const [pooler = { type: 'Pooling', path: '1_Pooling' }, ...after] = rest;
  if (first && first.type !== 'Transformer') refuse(first.type);
  if (pooler.type !== 'Pooling') refuse(pooler.type);

  const layers: SentenceSettings['layers'] = [];
  for (const { type, path } of after) {
    if (type !== 'Dense' && type !== 'Normalize') refuse(type);
    layers.push(type === 'Dense' ? await readDense(path, find, file) : { kind: 'normalise' });
  }
  const transformer = await read(SCHEMAS.transformer, subfolder ?? '', 'sentence_bert_config.json');
  const pooling = await read(SCHEMAS.pooling, pooler.path, 'config.json');
  if (rest.length > 0 && !pooling)
    throw new InputError(`the model lacks ${pooler.path}/config.json, which is listed here.`, { file });
  const tokenizer = listed && (await read(SCHEMAS.limits, subfolder ?? '', 'tokenizer_config.json'));
  // Outside BERT, the first two positions may be kept for padding.
  const positions =
    (config?.max_position_embeddings ?? Infinity) - (/roberta|mpnet|camembert/.test(config?.model_type ?? '') ? 2 : 0);
  const stated = Math.min(
    positions,
    transformer?.max_seq_length ?? (listed ? (tokenizer?.model_max_length ?? Infinity) : PLAIN_SETTINGS.maxTokens),
  );
  const isE5 = E5.test(name) || E5.test(config?._name_or_path ?? '');
  return {
    subfolder,
    settings: {
      // A tokenizer with no limit states 1e30.
      maxTokens: stated < 1e9 ? stated : PLAIN_SETTINGS.maxTokens,
      trims: listed !== undefined,
      lowerCase: transformer?.do_lower_case ?? false,
      prompt: choosePrompt(await read(SCHEMAS.prompts, 'config_sentence_transformers.json')) || (isE5 ? E5_PROMPT : ''),
      poolsPrompt: pooling?.include_prompt ?? true,
      poolings: poolingsOf(pooling),
      layers,
    },
  };
}

function poolingsOf(config: z.infer<typeof SCHEMAS.pooling> | undefined): Pooling[] {
  const named = (config?.pooling_mode ?? []).flatMap((mode) => POOLINGS.filter(([, , name]) => name === mode));
  const chosen = named.length > 0 ? named : POOLINGS.filter(([, flag]) => config?.[flag]);
  return chosen.length > 0 ? chosen.map(([pooling]) => pooling) : ['mean'];
}

/** Prompts for search queries other than E5's ask for a passage, and are not meant for comparing like with like. */
function choosePrompt({ prompts, default_prompt_name: chosen }: z.infer<typeof SCHEMAS.prompts> = {}): string {
  if (chosen) return prompts?.[chosen] ?? '';
  return prompts?.classification || prompts?.Classification || (prompts?.query === E5_PROMPT ? E5_PROMPT : '');
}

async function readDense(folder: string, find: FindFile, modules?: string): Promise<DenseLayer> {
  const file = posix.join(folder, 'model.safetensors');
  const config = await readJson(SCHEMAS.dense, await find(posix.join(folder, 'config.json')));
  if (!config || !(await find(file))) {
    const advice = 'pytorch_model.bin is not read: load the model with Sentence Transformers and save it again.';
    throw new InputError(`the Dense module needs ${folder}/config.json and ${file}. ${advice}`, { file: modules });
  }
  const activation = config.activation_function.toLowerCase() as DenseLayer['activation'];
  return { kind: 'dense', file, shape: [config.out_features, config.in_features], hasBias: config.bias, activation };
}
