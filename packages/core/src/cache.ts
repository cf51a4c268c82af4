import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';
import { hashOf } from './hash.ts';
import { writeWhole } from './write-whole.ts';

/** The cache's folders. Nothing else in its directory is ours, so nothing else is ever counted or removed. */
const SECTIONS = ['downloads', 'native', 'steps', 'texts'] as const;
export type CacheSection = (typeof SECTIONS)[number];

export interface Step {
  name: string;
  /** Raise it when the same inputs would now give another result. */
  version: number;
  /** All that determines the result. */
  inputs: unknown;
}

export interface CacheOptions {
  /** By default `OOD_CACHE`, or the user's cache folder. */
  directory?: string;
  /** Compute again, once, whatever was stored before this object was made. Downloads stay. */
  fresh?: boolean;
}

/**
 * Stores the results of expensive steps under a hash of all that determines them.
 *
 * @example
 * await new Cache().step({ name: 'square', version: 1, inputs: 12 }, async () => 144);
 */
export class Cache {
  readonly directory: string;
  /** How long the steps that were read back had taken to compute, in total. */
  secondsSaved = 0;
  readonly #fresh: boolean;
  readonly #written = new Set<string>();

  constructor({ directory, fresh = false }: CacheOptions = {}) {
    this.directory = resolve(directory ?? (process.env.OOD_CACHE || envPaths('ood', { suffix: '' }).cache));
    this.#fresh = fresh;
  }

  path(section: CacheSection, ...parts: string[]): string {
    // The prefix keeps `clear` off a user's own "downloads", should OOD_CACHE name a folder that has other uses.
    return join(this.directory, `ood-${section}`, ...parts);
  }

  /** The stored result of a step; failing that, computes and stores it. */
  async step<Result>({ name, version, inputs }: Step, compute: () => Promise<Result>): Promise<Result> {
    const path = this.path('steps', name, hashOf([version, inputs]));
    const stored = await this.read<{ result: Result; seconds: number }>(path);
    if (stored) {
      this.secondsSaved += stored.seconds;
      return stored.result;
    }
    const start = performance.now();
    const savedBefore = this.secondsSaved;
    const result = await compute();
    await this.write(path, { result, seconds: (performance.now() - start) / 1000 + this.secondsSaved - savedBefore });
    return result;
  }

  /** What `write` stored at a path. A missing or damaged entry gives undefined, since it can be computed again. */
  async read<Value>(path: string): Promise<Value | undefined> {
    if (this.#fresh && !this.#written.has(path)) return undefined;
    return readFile(path)
      .then(deserialize)
      .catch(() => undefined);
  }

  /** Stores plain data and typed arrays, atomically. */
  async write(path: string, value: unknown): Promise<void> {
    await writeWhole(path, serialize(value));
    if (this.#fresh) this.#written.add(path);
  }

  /** The number of files and bytes in each section. */
  async usage(): Promise<{ section: CacheSection; files: number; bytes: number }[]> {
    return Promise.all(
      SECTIONS.map(async (section) => {
        const entries = await readdir(this.path(section), { recursive: true, withFileTypes: true }).catch(() => []);
        const files = entries.filter((entry) => entry.isFile());
        let bytes = 0;
        for (const file of files) bytes += (await stat(join(file.parentPath, file.name))).size;
        return { section, files: files.length, bytes };
      }),
    );
  }

  async clear(): Promise<void> {
    for (const section of SECTIONS) await rm(this.path(section), { recursive: true, force: true });
  }
}
