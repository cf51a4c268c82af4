import { cacheEmbeddings } from '../encoders/cache-embeddings.ts';
import type { OpenedEncoder } from '../encoders/encoder.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { findModel, findRecordedModel } from '../pretrained/find-model.ts';
import type { ModelRecord } from '../pretrained/model-record.ts';
import { DEFAULT_ENCODER } from '../pretrained/pinned.ts';
import { SENTENCE_ENCODER } from '../pretrained/roles.ts';
import type { Context } from './method.ts';
import { modelOption } from './options.ts';

export const encoderOptions = {
  encoder: modelOption(DEFAULT_ENCODER, 'The sentence encoder: a Hub id or a folder'),
};

/** Opens an encoder by name, in 32 bits, or by a model's record of it, which has its bits and its tuning. */
export async function loadEncoder(source: string | ModelRecord, context: Context): Promise<OpenedEncoder> {
  const files = await (typeof source === 'string'
    ? findModel(source, SENTENCE_ENCODER, context)
    : findRecordedModel(source, SENTENCE_ENCODER, context, context.encoder));
  const encoder = await openEncoder(files, context);
  return context.cacheTexts ? cacheEmbeddings(encoder, context) : encoder;
}
