import { existsSync } from 'node:fs';
import { InputError } from '@ood/core/errors';
import { findChanged } from './checksums.ts';
import type { FetchOptions } from './hub.ts';
import { offlineVariable } from './hub-home.ts';
import { filesInFolder, filesOnHub, WEIGHTS } from './model-files.ts';
import type { ModelFiles, ModelParts, ModelRecord } from './model-record.ts';
import { PINNED, STATIC_ENCODER } from './pinned.ts';
import { recordFolder, recordHub } from './record-model.ts';
import type { Role } from './roles.ts';
import { isWebPage } from './web-page.ts';

const HUB_ID = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;

/** Finds a pretrained model by its folder, or by its Hub id with an optional `@revision`. */
export async function findModel(name: string, role: Role, options: FetchOptions): Promise<ModelFiles> {
  const pinned = PINNED.find(({ id }) => id === name);
  if (pinned && role.formats.includes(pinned.format)) {
    return findRecordedModel({ ...pinned, pooling: 'mean' }, role, options);
  }
  if (pinned && pinned.format === 'onnx') {
    throw new InputError(`${name} has no ${WEIGHTS[role.formats[0]]}. Use a model such as ${role.example}.`);
  }
  if (existsSync(name)) return recordFolder(name, role, options);
  if (name === STATIC_ENCODER)
    throw new InputError(`The encoder "${STATIC_ENCODER}" is only for the default method, in 8 bits.`);
  const hub = HUB_ID.exec(name);
  if (!hub) return recordFolder(name, role, options);

  // The commit that a branch had at its first use is kept, so that later training needs no network.
  const [, id, branch = 'main'] = hub;
  const step = {
    name: 'model',
    version: role.readsModules ? 2 : 1,
    inputs: [id, branch, role.formats],
    isPublic: true,
  };
  let isGuess = false;
  const find = async (): Promise<ModelFiles> => {
    const record = await options.cache.step(step, () => {
      isGuess = offlineVariable() !== undefined;
      return recordHub(id, branch, role, options);
    });
    // Offline, a settings file that was never fetched looks like one that the model lacks, so the Hub is asked when it can be.
    if (isGuess) await options.cache.forget(step);
    return findRecordedModel(record, role, options);
  };
  const files = await find();
  if (!(await isWebPage(files.tokenizer))) return files;
  // Earlier releases could record a login page as the tokenizer.
  await options.cache.forget(step);
  return find();
}

/** Finds the model that a record names: where it was, or else at `elsewhere`. It must be the very same. */
export async function findRecordedModel(
  record: ModelRecord,
  anyFormat: Role,
  options: FetchOptions,
  elsewhere?: string,
): Promise<ModelFiles> {
  const { id, revision, format, checksums } = record;
  const role = { ...anyFormat, formats: [format] };
  if (revision !== null && !HUB_ID.test(`${id}@${revision}`)) {
    throw new InputError(`${JSON.stringify(`${id}@${revision}`)} is not a model on the Hub.`);
  }
  const moved =
    elsewhere !== undefined && elsewhere !== id && !(elsewhere === STATIC_ENCODER && record.table === 'distilled');
  let files: ModelParts;
  if (moved && HUB_ID.test(elsewhere) && !existsSync(elsewhere)) files = await findModel(elsewhere, role, options);
  else if (moved || revision === null) files = filesInFolder(moved ? elsewhere : id, role, record);
  else files = await filesOnHub({ ...record, revision }, role, options);

  const file = await findChanged(files, checksums, options.cache);
  if (file) {
    const remedy =
      revision !== null && !moved ? 'Remove the file to have it downloaded again.' : 'Use that one, or train again.';
    throw new InputError(`its checksum is not that of the ${role.name} ${id} as it was recorded. ${remedy}`, { file });
  }
  const { model, tokenizer, config, extras } = files;
  return { model, tokenizer, config, extras, record };
}
