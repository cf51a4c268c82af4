import { mkdir, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@ood/core/errors';

export interface LockOptions {
  /** How long to wait for another holder. By default two minutes, which outlasts a lock that a killed program left. */
  waitSeconds?: number;
}

/**
 * A holder renews its lock every second, but cannot while it computes. Half a minute of silence means that it was killed:
 * far longer than a write takes, and short enough to wait for after a crash.
 */
const TIMES = { update: 1000, stale: 30_000 };
/** A write takes a few milliseconds. The pauses are random, so that waiting programs do not keep step. */
const PAUSE = { minTimeout: 10, maxTimeout: 100, randomize: true };

/** The latest task of this process on each file. They take turns, and only the first asks for the lock. */
const latest = new Map<string, Promise<unknown>>();

/**
 * Runs a task while no other holds the same file, in this process or another. Read the file and write it inside the task.
 * The file need not exist. The lock is a hidden folder beside it, and a task must not ask for its own lock again.
 *
 * @example
 * await withFileLock('intents.ood', async () => (await learn(await load('intents.ood'), rows)).model.save('intents.ood'));
 */
export async function withFileLock<Value>(
  file: string,
  task: () => Promise<Value>,
  { waitSeconds = 120 }: LockOptions = {},
): Promise<Value> {
  const path = resolve(file);
  const run = async (): Promise<Value> => {
    const release = await acquire(file, waitSeconds);
    try {
      return await task();
    } finally {
      await release();
    }
  };
  const pending = (latest.get(path) ?? Promise.resolve()).then(run, run);
  latest.set(path, pending);
  try {
    return await pending;
  } finally {
    if (latest.get(path) === pending) latest.delete(path);
  }
}

async function acquire(file: string, waitSeconds: number): Promise<() => Promise<void>> {
  // It listens for signals once it is loaded, which a program that locks nothing should be spared.
  const { lock } = await import('proper-lockfile');
  try {
    await mkdir(dirname(file), { recursive: true });
    // Every link to a file leads to one lock.
    const target = await realpath(file).catch(async () => join(await realpath(dirname(file)), basename(file)));
    let isLost = false;
    const options = {
      ...TIMES,
      realpath: false,
      lockfilePath: join(dirname(target), `.${basename(target)}.lock`),
      onCompromised: () => (isLost = true),
    };
    const deadline = Date.now() + 1000 * waitSeconds;
    for (;;) {
      const release = await lock(target, { ...options, retries: { ...PAUSE, retries: 5 } }).catch((error) => {
        if (error.code !== 'ELOCKED' || Date.now() >= deadline) throw error;
      });
      if (!release) continue;
      return async () => {
        if (!isLost) return release();
        throw new InputError('another program took this file over meanwhile. Check it, and try again.', { file });
      };
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw InputError.fromFile(file, error);
    throw new InputError('another program is changing this file. Try again when it has finished.', { file });
  }
}
