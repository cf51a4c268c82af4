import { basename } from 'node:path';
import { hashOf } from '@ood/core';
import { findRecordedModel, type ModelRecord, packEncoder, SENTENCE_ENCODER } from '@ood/models';
import type { Context } from '@ood/models/method';
import type { PackedEncoder } from '@ood/runtime/encoder';
import { answersOf, type Engine, type ModelData, requireKernel } from '@ood/runtime/model';
import { withoutPrivateWords } from '@ood/runtime/steps';

export async function packRecorded(record: ModelRecord, context: Context): Promise<PackedEncoder> {
  return packEncoder(await findRecordedModel(record, SENTENCE_ENCODER, context, context.encoder), context);
}

/** The model with its encoder inside. It names no folder of this machine, since the file travels. */
export async function exportKernel(data: ModelData, keepExamples: boolean, { pack }: Engine): Promise<ModelData> {
  const state = requireKernel<ModelRecord>(data, 'be exported');
  const { encoder, reader, examples } = state;
  const id = encoder.revision === null ? basename(encoder.id) : encoder.id;
  const { filler: _filler, filter: _filter, ...options } = data.options;
  // A model of format 2 listed the words of the answers that it had learnt.
  const mayListPrivateWords = data.hasUnmarkedAnswers && !keepExamples;
  const answers = answersOf(data).map((example) => ({ ...example, origin: 'answer' as const }));
  return {
    ...data,
    options: { ...options, encoder: id },
    state: {
      ...state,
      encoder: { ...withChangeMerged(encoder), id },
      packedEncoder: state.packedEncoder ?? (await pack?.()),
      reader: reader && mayListPrivateWords ? withoutPrivateWords(reader, answers) : reader,
      examples: keepExamples ? examples : null,
    },
  };
}

/** The packed encoder has the change already. Its checksum still differs from the usual one's, so that they share no cached vectors. */
function withChangeMerged({ ownChange, ...record }: ModelRecord): ModelRecord {
  const { checksums } = record;
  return ownChange ? { ...record, checksums: { ...checksums, model: hashOf([checksums.model, ownChange]) } } : record;
}
