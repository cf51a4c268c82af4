import { constants, copyFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { InputError } from '@ood/core/errors';

/**
 * Copies `intents.ood` to the first free name of `intents.earlier-1.ood`, `intents.earlier-2.ood` and so on, with its
 * permissions. No copy is ever replaced, even by a command that runs at the same time.
 */
export async function keepEarlier(file: string): Promise<string> {
  const extension = extname(file);
  const stem = file.slice(0, file.length - extension.length);
  for (let number = 1; ; number++) {
    const copy = `${stem}.earlier-${number}${extension}`;
    try {
      await copyFile(file, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw InputError.fromFile(copy, error);
    }
  }
}
