import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from './errors.ts';
import { isLeftover } from './temporary-files.ts';

const DEFAULT_LIMIT_GB = 20;
const DAY_MS = 86_400_000;
/** Removing a step as small as this frees next to nothing, and it may be the record of a model's commit or of hours of work. */
const SMALL_STEP_BYTES = 100_000;

export interface CachedFile {
  section: string;
  path: string;
  bytes: number;
  /** When it was last written or read back, in milliseconds. */
  usedAt: number;
}

/** The size that the cache is trimmed to, in bytes: `OOD_CACHE_LIMIT`, which is in gigabytes. */
export function cacheLimit(): number {
  const value = process.env.OOD_CACHE_LIMIT || String(DEFAULT_LIMIT_GB);
  const [, gigabytes] = /^\s*(\d*\.?\d+)\s*(GB?)?\s*$/i.exec(value) ?? [];
  if (!gigabytes)
    throw new InputError(`OOD_CACHE_LIMIT is ${JSON.stringify(value)}. Give gigabytes, such as 50 or 0.5.`);
  return Number(gigabytes) * 1e9;
}

export async function listFiles(section: string, folder: string): Promise<CachedFile[]> {
  const files: CachedFile[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => [])) {
    const path = join(entry.parentPath, entry.name);
    // Another process may have removed it since.
    const found = entry.isFile() && (await stat(path).catch(() => undefined));
    if (found) files.push({ section, path, bytes: found.size, usedAt: found.mtimeMs });
  }
  return files;
}

/**
 * Removes what killed runs left, and then results, the longest unused first, until the files fit the limit. Gives the
 * bytes freed. A running job loses nothing: a result that it used in the last day stays, and any other it can compute again.
 * Downloads and TensorFlow always stay, since a machine with no network could not get them back.
 */
export async function trimFiles(files: readonly CachedFile[], limit: number): Promise<number> {
  const idleDays = ({ usedAt }: CachedFile): number => (Date.now() - usedAt) / DAY_MS;
  const isWaste = (file: CachedFile): boolean =>
    file.section !== 'native' && (isLeftover(file.path) || (file.path.endsWith('.part') && idleDays(file) > 7));
  const isResult = ({ section, bytes }: CachedFile): boolean =>
    section === 'texts' || (section === 'steps' && bytes > SMALL_STEP_BYTES);

  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let freed = 0;
  const remove = async ({ path, bytes }: CachedFile): Promise<void> => {
    // The file may be gone, or another user's.
    freed += await rm(path).then(
      () => bytes,
      () => 0,
    );
  };
  for (const file of files.filter(isWaste)) await remove(file);
  for (const file of files.filter((file) => isResult(file) && idleDays(file) > 1).sort((a, b) => a.usedAt - b.usedAt)) {
    if (total - freed <= limit) break;
    await remove(file);
  }
  return freed;
}
