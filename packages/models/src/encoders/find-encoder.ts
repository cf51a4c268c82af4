import { findModel } from '../pretrained/find-model.ts';
import type { FetchOptions } from '../pretrained/hub.ts';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { SENTENCE_ENCODER } from '../pretrained/roles.ts';

/** Finds a sentence encoder as newly trained models use it. */
export function findEncoder(name: string, options: FetchOptions): Promise<ModelFiles> {
  return findModel(name, SENTENCE_ENCODER, options);
}
