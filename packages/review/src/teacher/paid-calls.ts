import { setTimeout } from 'node:timers/promises';
import { Cache, hashOf } from '@ood/core';
import { OodError } from '@ood/core/errors';
import { anything, callback, LISTENERS, type Listeners, type Rules, whole } from '@ood/runtime/checks';
import { FallbackError } from '@ood/runtime/fallback';

export interface CallOptions extends Listeners {
  /** Hears, before the first call, how many the run will make. */
  onPlan?: (plan: { calls: number; stored: number }) => void;
  /** Where each reply is kept, so that none is paid for twice. */
  cache?: Cache;
  /** How long one call may take. Default 120,000. */
  timeoutMs?: number;
}

export const CALL_RULES: Rules<CallOptions> = {
  onPlan: callback,
  cache: anything,
  timeoutMs: whole(1, 2e9),
  ...LISTENERS,
};

export interface Call<Reply> {
  /** All that makes it the same question. Only its hash is stored. */
  key: unknown;
  make(signal: AbortSignal): Promise<Reply>;
}

const AT_ONCE = 4;
const RETRY = { times: 3, firstMs: 500, longestMs: 120_000 };
/** A model that answers this many calls with nonsense, and none with sense, is not paid for more. */
const HOPELESS = 12;

/**
 * Makes the calls whose replies are not stored yet. A reply is undefined where it was nonsense, or where the run ended early,
 * which `failure` then explains.
 */
export async function makeCalls<Reply>(
  calls: readonly Call<Reply>[],
  step: string,
  { cache = new Cache(), timeoutMs = 120_000, onPlan, onProgress, signal }: CallOptions,
): Promise<{ replies: (Reply | undefined)[]; made: number; failure?: OodError }> {
  const paths = calls.map(({ key }) => cache.path('texts', 'language-model', hashOf(key)));
  const replies: (Reply | undefined)[] = [];
  for (const path of paths) replies.push(await cache.read<Reply>(path));
  const open = [...calls.keys()].filter((index) => replies[index] === undefined);
  const total = open.length;
  onPlan?.({ calls: total, stored: calls.length - total });
  let [done, nonsense] = [0, 0];
  let failure: OodError | undefined;

  async function attempt(call: Call<Reply>, tries = 0): Promise<Reply> {
    const late = AbortSignal.timeout(timeoutMs);
    try {
      return await call.make(signal ? AbortSignal.any([late, signal]) : late);
    } catch (error) {
      if (!(error instanceof FallbackError) || error.failure === 'invalid' || failure) throw error;
      if (tries === RETRY.times || error.retryAfterMs > RETRY.longestMs) throw error;
      await setTimeout(error.retryAfterMs || RETRY.firstMs * 2 ** tries, undefined, { signal });
      return attempt(call, tries + 1);
    }
  }

  async function work(): Promise<void> {
    while (open.length > 0 && !failure) {
      signal?.throwIfAborted();
      const index = open.shift() as number;
      try {
        replies[index] = await attempt(calls[index]);
        await cache.write(paths[index], replies[index]);
      } catch (error) {
        const isNonsense = error instanceof FallbackError && error.failure === 'invalid';
        if (!isNonsense || (++nonsense >= Math.min(HOPELESS, calls.length) && nonsense > done)) {
          const advice = 'What it answered is kept: run the same command again to go on from there.';
          failure ??= new OodError(`The language model failed. ${(error as Error).message} ${advice}`);
        }
      }
      onProgress?.({ step, done: ++done, total });
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work));
  signal?.throwIfAborted();
  return { replies, made: done, failure };
}
