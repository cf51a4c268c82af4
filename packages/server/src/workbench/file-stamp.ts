import { statSync } from 'node:fs';
import { InputError } from '@ood/core/errors';

/** Changes when a file is written. Undefined where it is missing or empty. */
export function fileStamp(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.size ? [stats.ino, stats.size, stats.mtimeMs].join() : undefined;
  } catch (error) {
    throw InputError.fromFile(file, error);
  }
}
