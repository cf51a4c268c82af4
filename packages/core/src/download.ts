import { appendFileSync, closeSync, existsSync, openSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { DownloadError } from './errors.ts';
import { hashFile } from './hash.ts';
import { makeFolder } from './make-folder.ts';
import { PartialDownload } from './partial-download.ts';
import { type Patience, withPatience } from './patience.ts';
import type { Progress } from './progress.ts';
import { networkFailure, request, withRetries } from './request.ts';
import { cannotWrite, isFileFailure } from './write-whole.ts';

export interface DownloadOptions {
  url: string;
  /** Where the file goes. A file that is already there has been verified, and is not fetched again. */
  path: string;
  /** The checksum that the bytes must have. With it, a later run resumes a download that broke. */
  sha256?: string;
  /** Says that the bytes at `url` never change, so that a later run can resume without `sha256`. */
  immutable?: boolean;
  headers?: Record<string, string>;
  /** Further tries after a broken connection, a busy server or a wrong checksum. Default 3. */
  retries?: number;
  /** The wait before the first retry, which then doubles. Default 500. A server's `Retry-After` is added to it. */
  retryDelayMs?: number;
  /** How long the server may be silent, before its answer or within it, until the connection counts as broken. */
  timeoutSeconds?: number;
  /** Looks at the whole file, and at the response that ended it, before the file is kept. What it throws ends the download. */
  check?: (file: string, response: Response) => Promise<void>;
  fetch?: typeof fetch;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

interface Transfer extends DownloadOptions {
  part: PartialDownload;
  /** Whether bytes that were fetched at different times are sure to be of one file, or found out if they are not. */
  isFixed: boolean;
  /** The version of the file that the part is of, as the server named it. */
  etag?: string;
}

/**
 * Fetches a file unless it is there already, through `HTTPS_PROXY` if that is set. It appears at `path` only once it is
 * whole and verified.
 *
 * @example
 * const file = await download({ url, sha256, path: new Cache().path('downloads', 'train.tsv') });
 */
export async function download(options: DownloadOptions): Promise<string> {
  const { url, path, sha256, immutable, signal } = options;
  if (existsSync(path)) return path;
  const part = new PartialDownload(path, [url, sha256]);
  const transfer: Transfer = { ...options, part, isFixed: Boolean(sha256 || immutable) };
  try {
    makeFolder(dirname(path));
    part.adopt();
    await withRetries(() => attempt(transfer), options);
    await rename(part.path, path);
    return path;
  } catch (error) {
    if (error instanceof DownloadError && transfer.isFixed && !signal?.aborted) part.setAside();
    throw isFileFailure(error) ? cannotWrite(path, error) : error;
  } finally {
    if (existsSync(part.path)) part.discard();
  }
}

async function attempt(transfer: Transfer): Promise<void> {
  const { url, sha256, part, signal } = transfer;
  let response: Response;
  for (let furthest = part.size; ; furthest = part.size) {
    try {
      response = await withPatience(transfer, (patience) => fetchRest(transfer, patience));
      break;
    } catch (error) {
      if (isFileFailure(error) || signal?.aborted) throw error;
      // A connection that brought more of the file before it broke is resumed at once, and costs no retry.
      if (!canResume(transfer) || part.size <= furthest) throw networkFailure(url, error);
    }
  }
  await transfer.check?.(part.path, response).catch((error) => {
    part.discard();
    throw error;
  });
  const found = sha256 && (await hashFile(part.path));
  if (sha256 && found !== sha256) {
    part.discard();
    throw new DownloadError(`its checksum is ${found}, not ${sha256}. The file was not kept.`, { url });
  }
}

const canResume = ({ isFixed, etag }: Transfer): boolean => isFixed || etag !== undefined;

/** Asks for what the part lacks. A server may answer with the whole file instead. */
async function fetchRest(transfer: Transfer, patience: Patience): Promise<Response> {
  const { url, path, part, isFixed, etag, onProgress } = transfer;
  const { signal, heard } = patience;
  const start = canResume(transfer) ? part.size : 0;
  const headers = { ...transfer.headers };
  if (start > 0) headers.range = `bytes=${start}-`;
  if (start > 0 && !isFixed && etag) headers['if-range'] = etag;
  const response = await request(url, { headers, signal }, transfer.fetch).catch((error) => {
    if (start === 0 || error.status !== 416) throw error;
  });
  heard();
  const [, first, length] = /^bytes (\d+)-\d+\/(\d+)$/.exec(response?.headers.get('content-range') ?? '') ?? [];
  const resumes = start > 0 && response?.status === 206;
  if (!response || (resumes && Number(first) !== start)) {
    await response?.body?.cancel();
    part.discard();
    return fetchRest(transfer, patience);
  }
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new DownloadError(`the server answered ${response.status}.`, { url, status: response.status });
  }
  // Only a strong tag may stand in If-Range.
  if (!resumes) transfer.etag = response.headers.get('etag')?.match(/^".*/)?.[0];
  // The stated length of a compressed response is not that of the file.
  const stated = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
  const total = resumes ? Number(length) : stated || undefined;
  let done = resumes ? start : 0;
  // A stream that breaks drops what has not been read from it, so nothing is awaited between its chunks.
  const file = openSync(part.path, resumes ? 'a' : 'w');
  try {
    for await (const chunk of response.body) {
      appendFileSync(file, chunk);
      heard();
      done += chunk.length;
      onProgress?.({ step: `Downloading ${basename(path)}`, done, total });
    }
  } finally {
    closeSync(file);
  }
  if (total !== undefined && done < total) throw new DownloadError(`only ${done} of ${total} bytes came.`, { url });
  return response;
}
