import { readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hashOf } from './hash.ts';
import { isAbandoned, writerTag } from './temporary-files.ts';

/**
 * The bytes of a download so far, in a file beside its destination. Each download has a file of its own, and takes over
 * another's by renaming it, so two processes never write to one file and no lock is needed.
 */
export class PartialDownload {
  readonly path: string;
  readonly #stem: string;

  /** `source` is all that determines the bytes. */
  constructor(destination: string, source: unknown) {
    this.#stem = `${destination}.${hashOf(source).slice(0, 8)}`;
    this.path = `${this.#stem}${writerTag()}.part`;
  }

  get size(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Takes over the longest of the parts that failed or killed runs left, and removes the others. */
  adopt(): void {
    const folder = dirname(this.#stem);
    for (const name of readdirSync(folder)) {
      const part = join(folder, name);
      const isFree =
        name === basename(`${this.#stem}.part`) || (name.startsWith(basename(this.#stem)) && isAbandoned(part));
      if (!isFree) continue;
      try {
        if (statSync(part).size > this.size) renameSync(part, this.path);
        else rmSync(part);
      } catch {
        // Another process took it first.
      }
    }
  }

  /** Leaves the bytes for a later run to adopt. */
  setAside(): void {
    if (this.size > 0) renameSync(this.path, `${this.#stem}.part`);
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }
}
