import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';
import { InputError } from './errors.ts';
import { hashOf } from './hash.ts';
import { type CachedFile, cacheLimit, listFiles, trimFiles } from './trim-cache.ts';
import { writeWhole } from './write-whole.ts';

/** The cache's folders. Nothing else in its directory is ours, so nothing else is ever counted or removed. */
const SECTIONS = ['downloads', 'native', 'steps', 'texts'] as const;
export type CacheSection = (typeof SECTIONS)[number];

const TRIM_EVERY_MS = 3_600_000;

export interface Step {
  name: string;
  /** Raise it when the same inputs would now give another result. */
  version: number;
  /** All that determines the result. */
  inputs: unknown;
  /** The result comes from public files alone, so other users of a shared cache may read it. */
  isPublic?: boolean;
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

  /** The bytes that it is trimmed to, from `OOD_CACHE_LIMIT`. */
  get limit(): number {
    return cacheLimit();
  }

  path(section: CacheSection, ...parts: string[]): string {
    // The prefix keeps `clear` off a user's own "downloads", should OOD_CACHE name a folder that has other uses.
    return join(this.directory, `ood-${section}`, ...parts);
  }

  /** The stored result of a step; failing that, computes and stores it. */
  async step<Result>({ name, version, inputs, isPublic }: Step, compute: () => Promise<Result>): Promise<Result> {
    const path = this.path('steps', name, hashOf([version, inputs]));
    const stored = await this.read<{ result: Result; seconds: number }>(path);
    if (stored) {
      this.secondsSaved += stored.seconds;
      return stored.result;
    }
    const start = performance.now();
    const savedBefore = this.secondsSaved;
    const result = await compute();
    const seconds = (performance.now() - start) / 1000 + this.secondsSaved - savedBefore;
    await this.write(path, { result, seconds }, { isPublic });
    return result;
  }

  /** Removes the stored result of a step. */
  async forget({ name, version, inputs }: Step): Promise<void> {
    await rm(this.path('steps', name, hashOf([version, inputs])), { force: true });
  }

  /** What `write` stored at a path. A missing or damaged entry gives undefined, since it can be computed again. */
  async read<Value>(path: string): Promise<Value | undefined> {
    if (this.#fresh && !this.#written.has(path)) return undefined;
    try {
      const value = deserialize(await readFile(path));
      // Trimming goes by this time. A cache that is read-only is not trimmed either.
      await utimes(path, new Date(), new Date()).catch(() => {});
      return value;
    } catch {
      return undefined;
    }
  }

  /** Stores plain data and typed arrays, atomically. It may come from a private file, so by default only its owner can read it. */
  async write(path: string, value: unknown, { isPublic = false }: Pick<Step, 'isPublic'> = {}): Promise<void> {
    await writeWhole(path, serialize(value), { isPrivate: !isPublic }).catch((error) => {
      if (error instanceof InputError) error.message += ' OOD_CACHE moves the cache to another folder.';
      throw error;
    });
    if (this.#fresh) this.#written.add(path);
    const trimmedAt = (await stat(this.#trimStamp).catch(() => undefined))?.mtimeMs ?? 0;
    if (Date.now() - trimmedAt > TRIM_EVERY_MS) await this.trim();
  }

  /** The number of files and bytes in each section. */
  async usage(): Promise<{ section: CacheSection; files: number; bytes: number }[]> {
    return (await this.#filesBySection()).map((files, index) => ({
      section: SECTIONS[index],
      files: files.length,
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
    }));
  }

  /**
   * Removes what killed runs left, and the longest unused results above `OOD_CACHE_LIMIT`. Gives the bytes freed. Writing
   * does this once an hour.
   */
  async trim(): Promise<number> {
    const { limit } = this;
    await writeFile(this.#trimStamp, '').catch(() => {});
    return trimFiles((await this.#filesBySection()).flat(), limit);
  }

  async clear(): Promise<void> {
    for (const section of SECTIONS) await rm(this.path(section), { recursive: true, force: true });
    await rm(this.#trimStamp, { force: true });
  }

  /** An empty file whose time is that of the last trimming, by any process. */
  get #trimStamp(): string {
    return join(this.directory, 'ood-trimmed');
  }

  #filesBySection(): Promise<CachedFile[][]> {
    return Promise.all(SECTIONS.map((section) => listFiles(section, this.path(section))));
  }
}
