// The Hub's own client, @huggingface/hub 2.17, fails on a mirror that lacks the Hub's API or sends no ETag with a range.
import { createReadStream, existsSync } from 'node:fs';
import { type Cache, DownloadError, download, type Progress } from '@ood/core';
import { writeWhole } from '@ood/core/files';
import { request, withRetries } from '@ood/core/request';
import { hubCache, hubToken, isCommit, isKnownMissing, isOffline, localCommit, localCopy } from './hub-home.ts';

const MOST_REDIRECTS = 20;

export interface FetchOptions {
  cache: Cache;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface HubFile {
  id: string;
  /** A commit, so that the file can be kept for good. */
  revision: string;
  file: string;
  sha256?: string;
}

const endpoint = (): string => (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
const addressOf = ({ id, revision, file }: HubFile): string =>
  `${endpoint()}/${id}/resolve/${encodeURIComponent(revision)}/${file}`;

async function authorization(): Promise<Record<string, string>> {
  const token = await hubToken();
  return token ? { authorization: `Bearer ${token}` } : {};
}

/**
 * The local path of a file of the Hugging Face Hub: in our cache, copied there from that of Hugging Face's clients, or
 * downloaded. `remedy` ends the message if it cannot be had. A file that is not to be found has the status 404, offline too.
 */
export async function fetchFromHub(source: HubFile, remedy: string, options: FetchOptions): Promise<string> {
  const { cache, onProgress, signal } = options;
  const path = cache.path('downloads', 'hub', source.id, source.revision, source.file);
  if (existsSync(path)) return path;
  const copy = await localCopy(source);
  if (copy) return writeWhole(path, createReadStream(copy)).then(() => path);
  if (isOffline()) throw notOnThisMachine(source, remedy);
  try {
    const url = addressOf(source);
    if (isKnownMissing(source)) throw new DownloadError('the Hub has no such file.', { url, status: 404 });
    const [headers, immutable] = [await authorization(), isCommit(source.revision)];
    return await download({ url, headers, path, sha256: source.sha256, immutable, onProgress, signal });
  } catch (error) {
    throw await withAdvice(error, source, remedy);
  }
}

/** The commit that a branch or tag stands for. The file must exist in it. With no network, a local copy's commit will do. */
export async function resolveRevision(
  source: HubFile,
  remedy: string,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<string> {
  const local = await localCommit(source);
  const hasFile = local !== undefined && (await localCopy({ ...source, revision: local })) !== undefined;
  if (isOffline()) return hasFile ? local : Promise.reject(notOnThisMachine(source, remedy));
  try {
    return await withRetries(() => askForCommit(addressOf(source), signal), { onProgress, signal });
  } catch (error) {
    if (hasFile && isUnreachable(error)) return local;
    throw await withAdvice(error, source, remedy);
  }
}

/**
 * The Hub names the commit in its own answer, which for a large file is a redirect to storage that need not be followed.
 * A redirect that names none, as for a renamed model, is followed. The token never leaves the Hub.
 */
async function askForCommit(url: string, signal?: AbortSignal): Promise<string> {
  for (let address = new URL(url), redirects = 0; ; redirects++) {
    const headers = address.origin === new URL(url).origin ? await authorization() : {};
    const response = await request(address.href, { method: 'HEAD', redirect: 'manual', headers, signal });
    const [commit, location] = [response.headers.get('x-repo-commit'), response.headers.get('location')];
    if (commit && isCommit(commit)) return commit;
    if (!location || redirects === MOST_REDIRECTS) {
      const reason = `the server answered ${response.status} and named no commit. Check that ${endpoint()} is the Hub, and not a login page; HF_ENDPOINT sets it.`;
      throw new DownloadError(reason, { url, status: response.status });
    }
    address = new URL(location, address);
  }
}

const isUnreachable = (error: unknown): boolean => error instanceof DownloadError && error.status === undefined;

function notOnThisMachine(source: HubFile, remedy: string): DownloadError {
  const reason = `HF_HUB_OFFLINE is set, and the file is neither in the cache nor in ${hubCache()}. Unset it for one run, to download the file.`;
  return new DownloadError(`${reason} ${remedy}`, { url: addressOf(source), status: 404 });
}

async function withAdvice(error: unknown, source: HubFile, remedy: string): Promise<unknown> {
  if (!(error instanceof DownloadError)) return error;
  const { id, file } = source;
  const hasToken = (await hubToken()) !== '';
  const spelling = `Check that ${id} is spelled as on the Hub and has ${file}`;
  const byStatus: Record<number, string> = {
    // The Hub answers 401 for a model that does not exist, so as not to give away which private ones do.
    401: hasToken
      ? `${spelling}, and that your token (HF_TOKEN, or that of "hf auth login") is still valid.`
      : `${spelling}; a private or gated model needs HF_TOKEN.`,
    403: `Access is denied. If the model is gated, accept its terms at ${endpoint()}/${id}, and set HF_TOKEN to a token that may read it. If it is not, a proxy or a mirror is blocking it.`,
    404: `${spelling}; a private model needs HF_TOKEN.`,
    429: hasToken ? '' : 'With HF_TOKEN set, the Hub allows more.',
  };
  const offline =
    isUnreachable(error) && (await localCommit(source)) && `Set HF_HUB_OFFLINE=1 to use only what is in ${hubCache()}.`;
  error.message = [error.message, byStatus[error.status ?? 0], offline, remedy].filter(Boolean).join(' ');
  return error;
}
