import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashFile } from '@ood/core';
import { InputError } from '@ood/core/errors';
import type { Change } from './change.ts';
import { readChange } from './change-file.ts';

/** Each file is named by its SHA-256. Stored models name theirs, so none that was released is ever altered or removed. */
export const CHANGES_FOLDER: string = fileURLToPath(new URL('../../../changes', import.meta.url));

export async function readShippedChange(sha256: string): Promise<Change> {
  const file = join(CHANGES_FOLDER, `${sha256}.safetensors`);
  if (!/^[0-9a-f]{64}$/.test(sha256) || !existsSync(file)) {
    throw new InputError(
      `The model's encoder has a tuning that this version of ood lacks (${JSON.stringify(sha256)}). Upgrade ood, or train again.`,
    );
  }
  if ((await hashFile(file)) !== sha256) throw new InputError('the file is damaged. Install ood again.', { file });
  return readChange(file);
}
