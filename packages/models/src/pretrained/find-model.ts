import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DownloadError, InputError } from '@ood/core';
import { type FetchOptions, fetchFromHub, resolveRevision } from './hub.ts';
import { checksumsOf, filesInFolder, filesOnHub, hubRemedy, WEIGHTS } from './model-files.ts';
import type { ModelFiles, ModelFormat, ModelParts, ModelRecord } from './model-record.ts';
import { PINNED } from './pinned.ts';
import type { Role } from './roles.ts';
import { readTransformerConfig } from './transformer-config.ts';

const POOLING = '1_Pooling/config.json';
const HUB_ID = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;

const isMissing = (error: unknown): boolean => error instanceof DownloadError && error.status === 404;

/** Finds a pretrained model by its folder, or by its Hub id with an optional `@revision`. */
export async function findModel(name: string, role: Role, options: FetchOptions): Promise<ModelFiles> {
  const pinned = PINNED.find(({ id }) => id === name);
  if (pinned && !role.formats.includes(pinned.format)) {
    throw new InputError(`${name} has no ${WEIGHTS[role.formats[0]]}. Use a model such as ${role.example}.`);
  }
  if (pinned) return findRecordedModel({ ...pinned, pooling: 'mean' }, role, options);

  const hub = existsSync(name) ? null : HUB_ID.exec(name);
  if (!hub) {
    const { format, ...files } = filesInFolder(name, role);
    if (files.config) await readTransformerConfig(files.config, role.architectures);
    const [checksums, pooling] = [await checksumsOf(files), await readPooling(join(name, POOLING))];
    return { ...files, record: { id: resolve(name), revision: null, format, checksums, pooling } };
  }
  // The commit that a branch had at its first use is kept, so that later training needs no network.
  const [, id, branch = 'main'] = hub;
  const record = await options.cache.step(
    { name: 'model', version: 1, inputs: [id, branch, role.formats] },
    async () => {
      const found = { id, ...(await findFormat(id, branch, role, options)) };
      const checksums = await checksumsOf(await filesOnHub(found, role, options));
      const pooling = await fetchFromHub({ ...found, file: POOLING }, hubRemedy(role), options).catch((error) => {
        if (isMissing(error)) return undefined;
        throw error;
      });
      return { ...found, checksums, pooling: await readPooling(pooling) };
    },
  );
  return findRecordedModel(record, role, options);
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
  let files: ModelParts;
  if (elsewhere !== undefined && elsewhere !== id) files = await findModel(elsewhere, role, options);
  else if (revision === null) files = filesInFolder(id, role);
  else files = await filesOnHub({ id, revision, format, checksums }, role, options);

  const found = await checksumsOf(files);
  const changed = (['model', 'tokenizer', 'config'] as const).find((part) => found[part] !== checksums[part]);
  if (changed) {
    const downloaded = revision !== null && (elsewhere ?? id) === id;
    const remedy = downloaded ? 'Remove the file to have it downloaded again.' : 'Use that one, or train again.';
    throw new InputError(`its checksum is not that of the ${role.name} ${id} as it was recorded. ${remedy}`, {
      file: files[changed],
    });
  }
  return { model: files.model, tokenizer: files.tokenizer, config: files.config, record };
}

async function findFormat(
  id: string,
  branch: string,
  role: Role,
  { signal }: FetchOptions,
): Promise<{ revision: string; format: ModelFormat }> {
  for (let index = 0; ; index++) {
    const format = role.formats[index];
    try {
      const source = { id, revision: branch, file: WEIGHTS[format] };
      return { format, revision: await resolveRevision(source, hubRemedy(role), signal) };
    } catch (error) {
      if (!isMissing(error) || index === role.formats.length - 1) throw error;
    }
  }
}

/** Sentence Transformers keeps the pooling in a file of its own. The mean is its default. */
async function readPooling(file: string | undefined): Promise<ModelRecord['pooling']> {
  if (!file || !existsSync(file)) return 'mean';
  try {
    return JSON.parse(await readFile(file, 'utf8')).pooling_mode_cls_token ? 'first' : 'mean';
  } catch (error) {
    throw InputError.fromFile(file, error);
  }
}
