import { FallbackError } from './fallback.ts';

export interface GateOptions {
  /** How long one call may take. Default 10,000. */
  timeoutMs?: number;
  /** How many calls may be under way. Default 8. */
  concurrency?: number;
  /** How long a text may wait for its turn. By default as long as it takes. */
  mostWaitMs?: number;
}

/** After so many failures in a row the calls pause, for a time that doubles while the failures go on. */
const PAUSE = { after: 3, firstMs: 1000, mostMs: 60_000 };

/** Keeps a service that is slow or down from holding anyone up for long, and from being flooded while it recovers. */
export class Gate {
  readonly #options: GateOptions;
  readonly #waiting = new Set<(refusal?: FallbackError) => void>();
  #running = 0;
  #failures = 0;
  #pauses = 0;
  #pause?: { until: number; cause: FallbackError };

  constructor(options: GateOptions) {
    this.#options = options;
  }

  /** Rejects only with a `FallbackError`. */
  async pass<Result>(call: (signal: AbortSignal) => Promise<Result> | Result): Promise<Result> {
    await this.#turn();
    const { timeoutMs = 10_000 } = this.#options;
    const late = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new FallbackError('timeout', `It gave no answer in ${timeoutMs / 1000} s.`));
        late.abort();
      }, timeoutMs);
    });
    try {
      // A callback need not heed the signal.
      const result = await Promise.race([timeUp, call(late.signal)]);
      this.#failures = this.#pauses = 0;
      return result;
    } catch (error) {
      const cause = error instanceof FallbackError ? error : new FallbackError('unavailable', String(error));
      this.#note(cause);
      throw cause;
    } finally {
      clearTimeout(timer);
      this.#running--;
      this.#admit();
    }
  }

  #note(cause: FallbackError): void {
    // A service that answers nonsense is up.
    this.#failures = cause.failure === 'invalid' ? 0 : this.#failures + 1;
    if (this.#refusal() || (this.#failures < PAUSE.after && cause.retryAfterMs === 0)) return;
    const ms = Math.min(PAUSE.mostMs, cause.retryAfterMs || PAUSE.firstMs * 2 ** this.#pauses++);
    this.#pause = { until: Date.now() + ms, cause };
  }

  #refusal(): FallbackError | undefined {
    return this.#pause && Date.now() < this.#pause.until ? this.#pause.cause : undefined;
  }

  #turn(): Promise<void> {
    const { mostWaitMs } = this.#options;
    return new Promise((resolve, reject) => {
      const end = (refusal?: FallbackError): void => {
        clearTimeout(timer);
        this.#waiting.delete(end);
        if (refusal) reject(refusal);
        else resolve();
      };
      const giveUp = (): void => end(new FallbackError('busy', 'Too many texts were waiting for it.'));
      const timer = mostWaitMs === undefined ? undefined : setTimeout(giveUp, mostWaitMs);
      this.#waiting.add(end);
      this.#admit();
    });
  }

  #admit(): void {
    const refusal = this.#refusal();
    // After a failure, one call at a time finds out whether the service is back.
    const room = this.#failures > 0 ? 1 : (this.#options.concurrency ?? 8);
    for (const end of this.#waiting) {
      if (!refusal && this.#running >= room) return;
      if (!refusal) this.#running++;
      end(refusal);
    }
  }
}
