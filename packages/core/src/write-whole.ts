// Neither write-file-atomic nor atomically takes a stream, writes to a pipe rather than replacing it, or clears what a killed
// run left, and our callers rely on all three.
import { readdirSync, realpathSync, rmdirSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { chmod, chown, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError } from './errors.ts';
import { ALL_BUT_OWNER, hiddenFrom } from './hidden-from.ts';
import { makeFolder } from './make-folder.ts';
import { clearLeftovers, temporaryPath } from './temporary-files.ts';

type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

export interface WriteOptions {
  /** The files and folders that the content comes from. Whoever cannot read one of them cannot read this file. */
  madeFrom?: readonly string[];
  /** Only its owner may read it. */
  isPrivate?: boolean;
}

/** The latest write to each file. A new one waits for it, so that the last to be asked for is the one that stays. */
const writes = new Map<string, Promise<void>>();

/**
 * Writes a file whole or not at all, with any folders that it needs. A file that is replaced gains no permissions, and a
 * link to it stays a link. A failure of the file system is an `InputError` that names the file.
 */
export async function writeWhole(file: string, content: Content, options: WriteOptions = {}): Promise<void> {
  const path = resolve(file);
  const hidden = options.isPrivate ? ALL_BUT_OWNER : hiddenFrom(options.madeFrom ?? []);
  const write = (): Promise<void> => replace(path, content, hidden);
  const pending = (writes.get(path) ?? Promise.resolve()).then(write, write);
  writes.set(path, pending);
  try {
    await pending;
  } catch (error) {
    throw isFileFailure(error) ? cannotWrite(file, error) : error;
  } finally {
    if (writes.get(path) === pending) writes.delete(path);
  }
}

/** Fails as `writeWhole` would, and changes nothing: for use before long work. */
export function checkWritable(file: string): void {
  try {
    const { target, existing } = follow(resolve(file));
    if (existing?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    if (existing && !existing.isFile()) return;
    const made = makeFolder(dirname(target));
    const trial = temporaryPath(dirname(target));
    try {
      clearLeftovers(dirname(target));
      writeFileSync(trial, 'trial');
      // Only a folder that exists can say that a name is too long for it.
      follow(target);
    } finally {
      rmSync(trial, { force: true });
      for (const folder of made.reverse()) if (readdirSync(folder).length === 0) rmdirSync(folder);
    }
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

function follow(path: string): { target: string; existing?: Stats } {
  const existing = statSync(path, { throwIfNoEntry: false });
  return { target: existing?.isFile() ? realpathSync(path) : path, existing };
}

async function replace(path: string, content: Content, hidden: number): Promise<void> {
  const { target, existing } = follow(path);
  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  if (existing && !existing.isFile()) return writeFile(target, content);
  makeFolder(dirname(target));
  clearLeftovers(dirname(target));
  const temporary = temporaryPath(dirname(target));
  const mode = (existing?.mode ?? 0o666) & ~hidden;
  try {
    await writeFile(temporary, content, { flush: true, mode });
    if (existing) {
      // Not every user may give a file away, and not every file system has permissions.
      await chown(temporary, existing.uid, existing.gid).catch(() => {});
      await chmod(temporary, mode).catch(() => {});
    }
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

const WRITE_FAILURES: Record<string, string> = {
  ENOENT: 'its folder cannot be made or written to',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EISDIR: 'this is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'its name is too long',
};

export const isFileFailure = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

/** Words a failure to write for the user. */
export function cannotWrite(file: string, cause: unknown): InputError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new InputError(`cannot be written: ${WRITE_FAILURES[code] ?? message}.`, { file, cause });
}
