import { cacheEmbeddings } from '../encoders/cache-embeddings.ts';
import { withTuning } from '../encoders/change/with-tuning.ts';
import type { OpenedEncoder } from '../encoders/encoder.ts';
import { findEncoder } from '../encoders/find-encoder.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { findModel, findRecordedModel } from '../pretrained/find-model.ts';
import type { ModelFiles, ModelRecord } from '../pretrained/model-record.ts';
import { DEFAULT_ENCODER } from '../pretrained/pinned.ts';
import { SENTENCE_ENCODER } from '../pretrained/roles.ts';
import type { Context } from './method.ts';
import { modelOption } from './options.ts';

export const encoderOptions = {
  encoder: modelOption(DEFAULT_ENCODER, 'The sentence encoder: a Hub id or a folder'),
};

/** Opens an encoder by name, for training, or by a model's record of it, which has its bits and its tuning. */
export async function loadEncoder(
  source: string | ModelRecord,
  context: Context,
  bits: 8 | 32 = 32,
  tuning = 0,
): Promise<OpenedEncoder> {
  let files: ModelFiles;
  if (typeof source !== 'string') files = await findRecordedModel(source, SENTENCE_ENCODER, context, context.encoder);
  else
    files = withTuning(
      await (bits === 8 ? findEncoder(source, context) : findModel(source, SENTENCE_ENCODER, context)),
      tuning,
    );
  const encoder = await openEncoder(files, context);
  return context.cacheTexts ? cacheEmbeddings(encoder, context) : encoder;
}
