import { createHash } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import type { Description, Setup } from './workers/messages.ts';
import { Pool, type PoolOptions } from './workers/pool.ts';

/** One version of the model's file, ready to answer. */
export interface Version extends Description {
  /** The SHA-256 of the file. */
  checksum: string;
  loadedAt: string;
  pool: Pool;
}

interface Options extends PoolOptions {
  setup: Omit<Setup, 'file' | 'bytes' | 'threads'>;
  onReload: () => void;
  /** The file changed but does not open. The earlier version stays. */
  onFailedReload: (error: Error) => void;
}

const POLL_MS = 250;

/**
 * Keeps a model in step with its file. A new version takes over only once its workers are ready, and the old ones finish
 * what they were given. So no request waits or fails, and each is answered by one version.
 */
export class LiveModel {
  current!: Version;
  /** Why the file, as it is now, is not what answers. */
  failedReload: { time: string; message: string } | null = null;
  readonly #file: string;
  readonly #options: Options;
  readonly #pools = new Set<Pool>();
  #loading: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor(file: string, options: Options) {
    this.#file = file;
    this.#options = options;
  }

  async start(): Promise<void> {
    // Polling the path follows a rename or a swapped link, where a watch on the file itself would not.
    watchFile(this.#file, { interval: POLL_MS }, this.#reload);
    const first = this.#load();
    this.#loading = first.catch(() => this.stop());
    await first;
  }

  /** Refuses what is left, and ends all workers. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    unwatchFile(this.#file, this.#reload);
    await Promise.all([...this.#pools].map((pool) => pool.stop()));
  }

  readonly #reload = (): void => {
    const fail = (error: Error): void => {
      if (this.#isStopped) return;
      this.failedReload = { time: new Date().toISOString(), message: error.message };
      this.#options.onFailedReload(error);
    };
    this.#loading = this.#loading.then(() => this.#load()).then(this.#options.onReload, fail);
  };

  async #load(): Promise<void> {
    const file = this.#file;
    const bytes = await readFile(file).catch((error) => {
      throw InputError.fromFile(file, error);
    });
    if (this.#isStopped) throw new Error('The server has stopped.');
    const checksum = createHash('sha256').update(bytes).digest('hex');
    const earlier: Version | undefined = this.current;
    if (checksum !== earlier?.checksum) {
      const pool = new Pool({ ...this.#options.setup, file, bytes }, this.#options);
      this.#pools.add(pool);
      const description = await pool.start().catch(async (error) => {
        await this.#retire(pool);
        throw error;
      });
      this.current = { ...description, checksum, loadedAt: new Date().toISOString(), pool };
      if (earlier) void this.#retire(earlier.pool);
    }
    this.failedReload = null;
  }

  async #retire(pool: Pool): Promise<void> {
    await pool.drained();
    await pool.stop();
    this.#pools.delete(pool);
  }
}
