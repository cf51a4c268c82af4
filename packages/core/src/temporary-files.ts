import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hashOf } from './hash.ts';

const WRITER_TAG = /\.ood-([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.\w+$/;
/** A file that nobody has written to for this long has no writer, on whichever machine. */
const ABANDONED_AFTER_MS = 3_600_000;

const thisMachine = (): string => hashOf(hostname()).slice(0, 8);

/** A new part of a file's name that says who writes it, so that a later run can tell a leftover from work in progress. */
export function writerTag(): string {
  return `.ood-${thisMachine()}-${process.pid}-${randomBytes(4).toString('hex')}`;
}

export const temporaryPath = (folder: string): string => join(folder, `${writerTag()}.tmp`);

/** Whether a file has a writer's tag, and that writer is gone. */
export function isAbandoned(path: string): boolean {
  const [, machine, pid] = WRITER_TAG.exec(path) ?? [];
  if (!machine) return false;
  if (machine === thisMachine() && !isRunning(Number(pid))) return true;
  const found = statSync(path, { throwIfNoEntry: false });
  return found !== undefined && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS;
}

export const isLeftover = (path: string): boolean => path.endsWith('.tmp') && isAbandoned(path);

/** Removes the temporary files that killed runs left in a folder. It never fails, since nothing depends on it. */
export function clearLeftovers(folder: string): void {
  try {
    for (const name of readdirSync(folder))
      if (isLeftover(join(folder, name))) rmSync(join(folder, name), { force: true });
  } catch {
    // The folder cannot be listed, or the file is another user's.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
