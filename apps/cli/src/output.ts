import { once } from 'node:events';
import { statSync } from 'node:fs';
import { InputError } from '@ood/core/errors';
import { checkWritable } from '@ood/core/files';
import { createProgressLog } from '@ood/report';

/** Standard error. */
export const log = createProgressLog(process.stderr);

export const listeners = {
  onProgress: log.update,
  onWarning: (message: string): void => log.say(`warning: ${message}`),
};

/** Writes a result to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  log.clear();
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/**
 * Refuses, before any work is done, an output path that cannot be written, or is one of the command's own inputs or a file
 * of data that the command did not write itself.
 */
export function checkOutputPath(file: string, inputs: readonly (string | undefined)[], { isOurs = false } = {}): void {
  if (file === '') throw new InputError('The path to write to is empty.');
  const stat = (path: string) => {
    try {
      return statSync(path, { throwIfNoEntry: false, bigint: true });
    } catch (error) {
      throw InputError.fromFile(path, error);
    }
  };
  const target = stat(file);
  if (target?.isDirectory()) throw new InputError('this is a folder. Give the path of a file to write.', { file });
  checkWritable(file);
  if (!target) return;
  const isTarget = (input?: string): boolean => {
    const source = input === undefined ? undefined : stat(input);
    return source?.ino === target.ino && source.dev === target.dev;
  };
  if (inputs.some(isTarget))
    throw new InputError('this is one of the inputs, and would be lost. Write to another file.', { file });
  if (!isOurs && target.size > 0 && /\.(csv|tsv|jsonl?|ndjson|ya?ml|xlsx)$/i.test(file)) {
    throw new InputError('this looks like a file of examples, and would be lost. Write to another file.', { file });
  }
}
