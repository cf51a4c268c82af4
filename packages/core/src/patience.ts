import { DownloadError } from './errors.ts';

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Patience {
  /** Aborts with the caller's signal, or when the server has been silent for too long. */
  signal: AbortSignal;
  /** Says that the server has sent something, which starts the wait anew. */
  heard(): void;
}

/** Runs an exchange with a server, and fails with a `DownloadError` if the server is silent for so many seconds on end. */
export async function withPatience<Result>(
  { url, timeoutSeconds = Infinity, signal }: { url: string; timeoutSeconds?: number; signal?: AbortSignal },
  exchange: (patience: Patience) => Promise<Result>,
): Promise<Result> {
  const silence = new AbortController();
  const timer = setTimeout(
    () => silence.abort(new DownloadError(`the server was silent for ${timeoutSeconds} s.`, { url })),
    Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS),
  );
  try {
    const either = signal ? AbortSignal.any([signal, silence.signal]) : silence.signal;
    return await exchange({ signal: either, heard: () => timer.refresh() });
  } catch (error) {
    throw silence.signal.aborted && !signal?.aborted ? silence.signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}
