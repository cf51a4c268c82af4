import { findModel } from '../pretrained/find-model.ts';
import type { FetchOptions } from '../pretrained/hub.ts';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { DEFAULT_ENCODER, STATIC_ENCODER } from '../pretrained/pinned.ts';
import { SENTENCE_ENCODER } from '../pretrained/roles.ts';

/** Finds a sentence encoder by its Hub id, its folder or the name `static`, to be run as newly trained models run it: in 8 bits. */
export async function findEncoder(name: string, options: FetchOptions): Promise<ModelFiles> {
  if (name === STATIC_ENCODER) {
    const files = await findModel(DEFAULT_ENCODER, SENTENCE_ENCODER, options);
    return { ...files, record: { ...files.record, table: 'distilled' } };
  }
  const files = await findModel(name, SENTENCE_ENCODER, options);
  return files.record.table ? files : { ...files, record: { ...files.record, bits: 8 } };
}
