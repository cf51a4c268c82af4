import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DownloadError, hashFile, InputError } from '@ood/core';
import { type FetchOptions, fetchFromHub, resolveRevision } from '../pretrained/hub.ts';
import type { EncoderRecord } from './encoder.ts';

export const DEFAULT_ENCODER = 'Xenova/all-MiniLM-L6-v2';

const PINNED: EncoderRecord = {
  id: DEFAULT_ENCODER,
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  checksums: {
    model: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
    tokenizer: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  },
  pooling: 'mean',
};

const [MODEL, TOKENIZER, POOLING] = ['onnx/model.onnx', 'tokenizer.json', '1_Pooling/config.json'];
const HUB_ID = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;
const REMEDY = `To work without the Hub, put the encoder's ${TOKENIZER} and ${MODEL} in a folder, and pass it as --encoder (in the library, "encoder").`;

export interface EncoderFiles {
  record: EncoderRecord;
  model: string;
  tokenizer: string;
}

/** Finds an encoder by its folder, or by its Hub id with an optional `@revision`. */
export async function findEncoder(name: string, options: FetchOptions): Promise<EncoderFiles> {
  if (name === DEFAULT_ENCODER) return findRecordedEncoder(PINNED, options);
  const hub = existsSync(name) ? null : HUB_ID.exec(name);
  if (!hub) {
    const files = filesInFolder(name);
    const pooling = await readPooling(join(name, POOLING));
    return { ...files, record: { id: resolve(name), revision: null, checksums: await checksumsOf(files), pooling } };
  }
  // The commit that a branch had at its first use is kept, so that later training needs no network.
  const [, id, branch = 'main'] = hub;
  const record = await options.cache.step({ name: 'encoder', version: 1, inputs: [id, branch] }, async () => {
    const revision = await resolveRevision({ id, revision: branch, file: MODEL }, REMEDY, options.signal);
    const checksums = await checksumsOf(await filesOnHub({ id, revision }, options));
    const config = await fetchFromHub({ id, revision, file: POOLING }, REMEDY, options).catch((error) => {
      if (error instanceof DownloadError && error.status === 404) return undefined;
      throw error;
    });
    return { id, revision, checksums, pooling: await readPooling(config) };
  });
  return findRecordedEncoder(record, options);
}

/** Finds the encoder that a model was trained with: where it was, or else at `elsewhere`. It must be the very same. */
export async function findRecordedEncoder(
  record: EncoderRecord,
  options: FetchOptions,
  elsewhere?: string,
): Promise<EncoderFiles> {
  const { id, revision, checksums } = record;
  if (revision !== null && !HUB_ID.test(`${id}@${revision}`)) {
    throw new InputError(`${JSON.stringify(`${id}@${revision}`)} is not an encoder on the Hub.`);
  }
  let files: Omit<EncoderFiles, 'record'>;
  if (elsewhere !== undefined) files = await findEncoder(elsewhere, options);
  else if (revision === null) files = filesInFolder(id);
  else files = await filesOnHub({ id, revision, checksums }, options);

  const found = await checksumsOf(files);
  for (const part of ['model', 'tokenizer'] as const) {
    if (found[part] === checksums[part]) continue;
    const remedy =
      revision !== null && !elsewhere
        ? 'Remove the file to have it downloaded again.'
        : 'Use that one, or train again.';
    throw new InputError(`its checksum is not that of the encoder ${id} as it was recorded. ${remedy}`, {
      file: files[part],
    });
  }
  return { model: files.model, tokenizer: files.tokenizer, record };
}

function filesInFolder(folder: string): Omit<EncoderFiles, 'record'> {
  const model = [MODEL, 'model.onnx'].map((file) => join(folder, file)).find(existsSync);
  const tokenizer = join(folder, TOKENIZER);
  if (model && existsSync(tokenizer)) return { model, tokenizer };
  const problem = existsSync(folder)
    ? `the encoder's folder has no ${model ? TOKENIZER : MODEL}`
    : 'no such encoder folder';
  const expected = `--encoder takes a Hub id such as ${DEFAULT_ENCODER}, or a folder with ${TOKENIZER} and ${MODEL}`;
  throw new InputError(`${problem}. ${expected}.`, { file: folder });
}

async function filesOnHub(
  { id, revision, checksums }: { id: string; revision: string; checksums?: EncoderRecord['checksums'] },
  options: FetchOptions,
): Promise<Omit<EncoderFiles, 'record'>> {
  return {
    tokenizer: await fetchFromHub({ id, revision, file: TOKENIZER, sha256: checksums?.tokenizer }, REMEDY, options),
    model: await fetchFromHub({ id, revision, file: MODEL, sha256: checksums?.model }, REMEDY, options),
  };
}

async function checksumsOf(files: Omit<EncoderFiles, 'record'>): Promise<EncoderRecord['checksums']> {
  return { model: await hashFile(files.model), tokenizer: await hashFile(files.tokenizer) };
}

/** Sentence Transformers keeps the pooling in a file of its own. The mean is its default. */
async function readPooling(file: string | undefined): Promise<EncoderRecord['pooling']> {
  if (!file || !existsSync(file)) return 'mean';
  try {
    return JSON.parse(await readFile(file, 'utf8')).pooling_mode_cls_token ? 'first' : 'mean';
  } catch (error) {
    throw InputError.fromFile(file, error);
  }
}
