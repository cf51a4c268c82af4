import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hashOf } from './hash.ts';

/** The name says who writes the file: the machine, then the process. */
const NAME = /^\.ood-([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.tmp$/;
/** A file that nobody has written to for this long has no writer, on whichever machine. */
const ABANDONED_AFTER_MS = 3_600_000;

const thisMachine = (): string => hashOf(hostname()).slice(0, 8);

/** A new path in a folder, which a later run can tell for a leftover should this one be killed. */
export function temporaryPath(folder: string): string {
  return join(folder, `.ood-${thisMachine()}-${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
}

/** Removes the temporary files that killed runs left in a folder. It never fails, since nothing depends on it. */
export function clearLeftovers(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const [, machine, pid] = NAME.exec(name) ?? [];
      if (!machine) continue;
      const path = join(folder, name);
      const writerIsGone = machine === thisMachine() && !isRunning(Number(pid));
      if (writerIsGone || Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) rmSync(path);
    }
  } catch {
    // Another process was quicker, or the file is another user's.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
