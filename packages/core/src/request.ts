import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { DownloadError, OodError } from './errors.ts';
import type { Progress } from './progress.ts';
import { fetchByProxy, hasProxy } from './proxy.ts';

/** The Hub counts requests in windows of five minutes. A server that asks for a longer wait is not waited for. */
const LONGEST_WAIT_SECONDS = 300;

export interface RetryOptions {
  retries?: number;
  retryDelayMs?: number;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** The server answered, with an error. */
class Refusal extends DownloadError {
  readonly waitSeconds: number;

  constructor(url: string, { status, headers }: Response) {
    const waitSeconds = status === 429 || status === 503 ? secondsToWait(headers) : 0;
    const when = waitSeconds > 0 ? `in ${inWords(waitSeconds)}` : 'in a few minutes';
    const advice = status === 429 ? ` It has had too many requests: try again ${when}.` : '';
    super(`the server answered ${status}.${advice}`, { url, status });
    this.name = DownloadError.name;
    this.waitSeconds = waitSeconds;
  }
}

const inWords = (seconds: number): string => (seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`);

/** `Retry-After` is seconds or a date. The Hub may send only `RateLimit`: the requests that remain, and the time to a reset. */
export function secondsToWait(headers: Headers): number {
  const after = headers.get('retry-after') ?? /\br=0\s*;\s*t=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1] ?? '0';
  const seconds = Number.isNaN(Number(after)) ? (Date.parse(after) - Date.now()) / 1000 : Number(after);
  return seconds > 0 ? Math.ceil(seconds) : 0;
}

/** One request, through any proxy. A status of 400 or more is a `DownloadError`. */
export async function request(url: string, init: RequestInit, get = fetchByProxy): Promise<Response> {
  const response = await get(url, init).catch((error) => Promise.reject(networkFailure(url, error, init.signal)));
  if (response.status < 400) return response;
  await response.body?.cancel();
  throw new Refusal(url, response);
}

/** Words a failure of `fetch` by its innermost cause, with the advice that fits. */
export function networkFailure(url: string, error: unknown, signal?: AbortSignal | null): unknown {
  if (error instanceof OodError || signal?.aborted) return error;
  let inner = error as NodeJS.ErrnoException;
  while (inner.cause instanceof Error) inner = inner.cause;
  const reason = (inner.message || inner.code || 'no connection').replace(/\.$/, '');
  return new DownloadError(`${reason}.${adviceFor(`${inner.code} ${reason}`)}`, { url, cause: error });
}

function adviceFor(failure: string): string {
  if (/Proxy.*\b407\b/.test(failure))
    return ' The proxy wants a login: set HTTPS_PROXY to http://USER:PASSWORD@HOST:PORT.';
  if (/Proxy response/.test(failure))
    return ' The proxy refused: have it allow this host, or list the host in NO_PROXY.';
  if (/SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/.test(failure))
    return " If your network inspects HTTPS, set NODE_EXTRA_CA_CERTS to the file of your organisation's certificate.";
  if (hasProxy()) return ' Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.';
  const isOutOfReach = /ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ETIMEDOUT|UNREACH|CONNECT_TIMEOUT/.test(failure);
  return isOutOfReach ? ' If this network has a proxy, set HTTPS_PROXY.' : '';
}

function mayPass(error: Error): boolean {
  if (!(error instanceof DownloadError)) return false;
  if (error instanceof Refusal && error.waitSeconds > LONGEST_WAIT_SECONDS) return false;
  const { status } = error;
  return status === undefined || status === 408 || status === 429 || status >= 500;
}

/** Tries again after a broken connection or a busy server, and first waits for as long as the server asks. */
export function withRetries<Result>(
  attempt: () => Promise<Result>,
  { retries = 3, retryDelayMs = 500, onProgress, signal }: RetryOptions,
): Promise<Result> {
  return pRetry(attempt, {
    retries,
    minTimeout: retryDelayMs,
    signal,
    shouldRetry: async ({ error }) => {
      if (!mayPass(error)) return false;
      if (error instanceof Refusal && error.waitSeconds > 0) {
        onProgress?.({ step: `Waiting ${inWords(error.waitSeconds)}, as ${new URL(error.url).host} asks`, done: 0 });
        await sleep(error.waitSeconds * 1000, undefined, { signal });
      }
      return true;
    },
  });
}
