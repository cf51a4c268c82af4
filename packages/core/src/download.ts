import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pRetry from 'p-retry';
import { DownloadError } from './errors.ts';

/** How far a long step has come. `total` is missing where it is not known. */
export interface Progress {
  step: string;
  done: number;
  total?: number;
}

export interface DownloadOptions {
  url: string;
  /** Where the file goes. A file that is already there has been verified, and is not fetched again. */
  path: string;
  /** The checksum that the bytes must have. */
  sha256?: string;
  headers?: Record<string, string>;
  /** Further tries after a broken connection, a busy server or a wrong checksum. Default 3. */
  retries?: number;
  /** The wait before the first retry, which then doubles. Default 500. */
  retryDelayMs?: number;
  fetch?: typeof fetch;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/**
 * Fetches a file unless it is there already. It appears at `path` only once it is whole and verified.
 *
 * @example
 * const file = await download({ url, sha256, path: new Cache().path('downloads', 'train.tsv') });
 */
export async function download(options: DownloadOptions): Promise<string> {
  const { path, retries = 3, retryDelayMs = 500, signal } = options;
  if (existsSync(path)) return path;
  await mkdir(dirname(path), { recursive: true });
  await pRetry(() => attempt(options), {
    retries,
    minTimeout: retryDelayMs,
    signal,
    shouldRetry: ({ error }) => {
      const { status } = error as DownloadError;
      return status === undefined || status === 408 || status === 429 || status >= 500;
    },
  });
  return path;
}

async function attempt(options: DownloadOptions): Promise<void> {
  const { url, path, sha256, headers, fetch: get = fetch, onProgress, signal } = options;
  const partial = `${path}.${randomUUID()}.part`;
  try {
    const response = await get(url, { headers, signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new DownloadError(`the server answered ${response.status}.`, { url, status: response.status });
    }
    // The stated length of a compressed response is not that of the file.
    const stated = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
    const hash = createHash('sha256');
    let done = 0;
    async function* watch(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        done += chunk.length;
        onProgress?.({ step: `Downloading ${basename(path)}`, done, total: stated || undefined });
        yield chunk;
      }
    }
    await pipeline(watch(response.body), createWriteStream(partial));
    const found = hash.digest('hex');
    if (sha256 && found !== sha256) {
      throw new DownloadError(`its checksum is ${found}, not ${sha256}. The file was not kept.`, { url });
    }
    await rename(partial, path);
  } catch (error) {
    if (error instanceof DownloadError || signal?.aborted) throw error;
    const { message, cause } = error as Error;
    throw new DownloadError(`${(cause instanceof Error && cause.message) || message}.`, { url, cause: error });
  } finally {
    await rm(partial, { force: true });
  }
}
