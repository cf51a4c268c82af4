// The Hub's own client, @huggingface/hub 2.17, fails on a mirror that lacks the Hub's API or sends no ETag with a range.
import { createReadStream, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type Cache, download, type Progress } from '@ood/core';
import { DownloadError } from '@ood/core/errors';
import { writeWhole } from '@ood/core/files';
import { withPatience } from '@ood/core/patience';
import { request, withRetries } from '@ood/core/request';
import {
  type HubFile,
  hubCache,
  hubToken,
  isCommit,
  isKnownMissing,
  localCommit,
  localCopy,
  offlineVariable,
  timeoutIn,
} from './hub-home.ts';
import { isWebPage } from './web-page.ts';

const MOST_REDIRECTS = 20;

export interface FetchOptions {
  cache: Cache;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

const endpoint = (): string => (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
const addressOf = ({ id, revision, file }: HubFile): string =>
  `${endpoint()}/${id}/resolve/${encodeURIComponent(revision)}/${file}`;

type Authorization = Record<string, string>;

/** The Hub refuses an expired token even for a public model, which needs none. */
async function withToken<Result>(ask: (headers: Authorization) => Promise<Result>): Promise<Result> {
  const token = await hubToken();
  if (!token) return ask({});
  return ask({ authorization: `Bearer ${token}` }).catch((error) =>
    error.status === 401 ? ask({}) : Promise.reject(error),
  );
}

/**
 * The local path of a file of the Hugging Face Hub: in our cache, copied there from that of Hugging Face's clients, or
 * downloaded. `remedy` ends the message if it cannot be had. A file that is not to be found has the status 404, offline too.
 */
export async function fetchFromHub(source: HubFile, remedy: string, options: FetchOptions): Promise<string> {
  const { cache, onProgress, signal } = options;
  const path = cache.path('downloads', 'hub', source.id, source.revision, source.file);
  // Earlier releases could keep a login page. Where the checksum is known, the caller checks it.
  if (!source.sha256 && (await isWebPage(path))) await rm(path, { force: true });
  if (existsSync(path)) return path;
  const copy = await localCopy(source);
  if (copy) return writeWhole(path, createReadStream(copy)).then(() => path);
  if (offlineVariable()) throw notOnThisMachine(source, remedy);
  try {
    const url = addressOf(source);
    if (isKnownMissing(source)) throw noSuchFile(url);
    const { sha256, revision } = source;
    const timeoutSeconds = timeoutIn('HF_HUB_DOWNLOAD_TIMEOUT');
    const transfer = { url, path, sha256, immutable: isCommit(revision), timeoutSeconds, onProgress, signal };
    return await withToken((headers) => {
      async function check(file: string, response: Response): Promise<void> {
        if (await isWebPage(file)) throw notTheHub(url, response.status, 'with a web page');
        // Only the Hub names a commit, though some mirrors do so only when asked by HEAD. A checksum is better proof.
        if (!sha256 && !response.redirected && !response.headers.has('x-repo-commit'))
          await askForCommit(url, headers, signal);
      }
      return download({ ...transfer, headers, check });
    });
  } catch (error) {
    throw await withAdvice(error, source, remedy);
  }
}

/**
 * The commit that a branch or tag stands for. The file must exist in it. As for `huggingface_hub`, a local copy's commit
 * will do at once if the Hub fails in any way, short of saying that there is no such file.
 */
export async function resolveRevision(
  source: HubFile,
  remedy: string,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<string> {
  const local = await localCommit(source);
  const hasFile = local !== undefined && (await localCopy({ ...source, revision: local })) !== undefined;
  if (offlineVariable()) return hasFile ? local : Promise.reject(notOnThisMachine(source, remedy));
  const isMissing = local !== undefined && isKnownMissing({ ...source, revision: local });
  const [url, retries] = [addressOf(source), hasFile || isMissing ? 0 : undefined];
  try {
    return await withToken((headers) =>
      withRetries(() => askForCommit(url, headers, signal), { retries, onProgress, signal }),
    );
  } catch (error) {
    const hasFailed = error instanceof DownloadError && error.status !== 404;
    if (hasFailed && hasFile) return local;
    throw await withAdvice(hasFailed && isMissing ? noSuchFile(url) : error, source, remedy);
  }
}

/**
 * The Hub names the commit in its own answer, which for a large file is a redirect to storage that need not be followed.
 * A redirect that names none, as for a renamed model, is followed. The token never leaves the Hub.
 */
async function askForCommit(url: string, authorization: Authorization, signal?: AbortSignal): Promise<string> {
  const timeoutSeconds = timeoutIn('HF_HUB_ETAG_TIMEOUT');
  for (let address = new URL(url), redirects = 0; ; redirects++) {
    const headers = address.origin === new URL(url).origin ? authorization : {};
    const response = await withPatience({ url, timeoutSeconds, signal }, (patience) =>
      request(address.href, { method: 'HEAD', redirect: 'manual', headers, signal: patience.signal }),
    );
    const [commit, location] = [response.headers.get('x-repo-commit'), response.headers.get('location')];
    if (commit && isCommit(commit)) return commit;
    if (!location || redirects === MOST_REDIRECTS) throw notTheHub(url, response.status, 'and named no commit');
    address = new URL(location, address);
  }
}

const isUnreachable = (error: unknown): boolean => error instanceof DownloadError && error.status === undefined;

const noSuchFile = (url: string): DownloadError => new DownloadError('the Hub has no such file.', { url, status: 404 });

function notTheHub(url: string, status: number, how: string): DownloadError {
  const advice = `Check that ${endpoint()} is the Hub, and not a login page; HF_ENDPOINT sets it.`;
  return new DownloadError(`the server answered ${status} ${how}. ${advice}`, { url, status });
}

function notOnThisMachine(source: HubFile, remedy: string): DownloadError {
  const reason = `${offlineVariable()} is set, and the file is neither in the cache nor in ${hubCache()}. Unset it for one run, to download the file.`;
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
  const slow =
    /was silent/.test(error.message) && 'HF_HUB_ETAG_TIMEOUT and HF_HUB_DOWNLOAD_TIMEOUT set how many seconds to wait.';
  const offline =
    isUnreachable(error) && (await localCommit(source)) && `Set HF_HUB_OFFLINE=1 to use only what is in ${hubCache()}.`;
  error.message = [error.message, byStatus[error.status ?? 0], slow, offline, remedy].filter(Boolean).join(' ');
  return error;
}
