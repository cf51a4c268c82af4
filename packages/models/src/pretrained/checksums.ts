import { stat } from 'node:fs/promises';
import { type Cache, hashFile, hashOf } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { loadOnce } from '@ood/runtime/encoder';
import type { ModelParts } from './model-record.ts';

/** A file could be written twice within one tick of its file system's clock, which on FAT lasts this long. */
const SETTLED_MS = 2000;
const hashed = new Map<string, Promise<string>>();

/** Hashing weights takes longer than opening them, so it is done again only once the file has been written to. */
export async function checksumOf(file: string, cache: Cache): Promise<string> {
  try {
    const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = await stat(file, { bigint: true });
    if (Date.now() - Number(ctimeMs) < SETTLED_MS) return await hashFile(file);
    const key = hashOf([file, dev, ino, size, mtimeNs, ctimeNs]);
    return await loadOnce(hashed, key, async () => {
      const path = cache.path('steps', 'checksum', key);
      const known = await cache.read<string>(path);
      if (known) return known;
      const checksum = await hashFile(file);
      // A cache that is read-only costs time, and no more.
      await cache.write(path, checksum, { isPublic: true }).catch(() => {});
      return checksum;
    });
  } catch (error) {
    throw InputError.fromFile(file, error);
  }
}

export async function checksumsOf({ model, tokenizer, config, extras }: ModelParts, cache: Cache): Promise<ModelParts> {
  const checksums: ModelParts = {
    model: await checksumOf(model, cache),
    tokenizer: await checksumOf(tokenizer, cache),
  };
  if (config) checksums.config = await checksumOf(config, cache);
  for (const [name, file] of Object.entries(extras ?? {})) {
    checksums.extras = { ...checksums.extras, [name]: await checksumOf(file, cache) };
  }
  return checksums;
}

/** The path of the first file that does not have the checksum given for it. */
export async function findChanged(files: ModelParts, expected: ModelParts, cache: Cache): Promise<string | undefined> {
  const found = await checksumsOf(files, cache);
  const part = (['model', 'tokenizer', 'config'] as const).find((name) => found[name] !== expected[name]);
  if (part) return files[part] ?? files.model;
  const extra = Object.keys(expected.extras ?? {}).find((name) => found.extras?.[name] !== expected.extras?.[name]);
  return extra && (files.extras?.[extra] ?? files.model);
}
