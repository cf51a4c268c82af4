import { basename, join } from 'node:path';
import { Cache, download, hashFile, type Progress } from '@ood/core';
import { DownloadError, InputError } from '@ood/core/errors';
import { DATASETS_FOLDER, type SplitFile } from './manifest.ts';

export interface LoadDatasetOptions {
  /** Where downloads are kept. */
  cache?: Cache;
  /** A folder to read instead of downloading, with each file at its manifest's `path`. By default `OOD_DATA_MIRROR`. */
  mirror?: string;
  fetch?: typeof fetch;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** The path of a dataset's file on this machine: bundled, or else verified in the mirror or downloaded. */
export async function locateFile({ path, url, sha256 = '' }: SplitFile, options: LoadDatasetOptions): Promise<string> {
  const { cache = new Cache(), mirror = process.env.OOD_DATA_MIRROR, fetch, onProgress, signal } = options;
  if (!url) return join(DATASETS_FOLDER, path);
  if (mirror) return verifyMirrored(join(mirror, path), url, sha256);
  // The checksum is in the path, so a manifest that pins other bytes never meets the old file.
  const kept = cache.path('downloads', 'datasets', sha256.slice(0, 16), basename(path));
  try {
    return await download({ url, sha256, path: kept, fetch, onProgress, signal });
  } catch (error) {
    if (error instanceof DownloadError)
      error.message += ` To work offline, set OOD_DATA_MIRROR to a folder that holds ${path}.`;
    throw error;
  }
}

async function verifyMirrored(file: string, url: string, sha256: string): Promise<string> {
  const remedy = `Save ${url} there, or unset OOD_DATA_MIRROR to download it.`;
  const found = await hashFile(file).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ENOENT') throw InputError.fromFile(file, cause);
    throw new InputError(`the mirror lacks this file. ${remedy}`, { file, cause });
  });
  if (found !== sha256) throw new InputError(`its checksum is ${found}, not ${sha256}. ${remedy}`, { file });
  return file;
}
