import { basename } from 'node:path';
import { findRecordedModel, type ModelRecord, packEncoder, SENTENCE_ENCODER } from '@ood/models';
import type { Context } from '@ood/models/method';
import type { PackedEncoder } from '@ood/runtime/encoder';
import type { ModelData } from '@ood/runtime/internal';
import { storedKernel } from './stored-kernel.ts';

export async function packRecorded(record: ModelRecord, context: Context): Promise<PackedEncoder> {
  return packEncoder(await findRecordedModel(record, SENTENCE_ENCODER, context, context.encoder), context);
}

/** The model with its encoder inside. It names no folder of this machine, since the file travels. */
export async function exportKernel(data: ModelData, keepExamples: boolean, context: Context): Promise<ModelData> {
  const { encoder, examples, ...stored } = storedKernel(data, 'be exported');
  stored.packedEncoder ??= await packRecorded(encoder, context);
  const id = encoder.revision === null ? basename(encoder.id) : encoder.id;
  const { filler: _filler, filter: _filter, ...options } = data.options;
  const { notes, ...rest } = data;
  return {
    ...rest,
    ...(keepExamples && notes && { notes }),
    options: { ...options, encoder: id },
    state: { ...stored, encoder: { ...encoder, id }, ...(keepExamples && examples && { examples }) },
  };
}
