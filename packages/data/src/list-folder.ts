import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@ood/core/errors';
import { type Folder, fileInput, type Input } from './input.ts';

/** What tools and systems leave among a user's files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~$') || name === 'node_modules' || name === '__MACOSX';
}

export async function listFolder(root: string): Promise<Folder> {
  const files = new Map<string, Input>();
  async function add(prefix: string): Promise<void> {
    for (const entry of await readdir(join(root, prefix), { withFileTypes: true })) {
      if (isClutter(entry.name)) continue;
      const path = prefix + entry.name;
      if (entry.isDirectory()) await add(`${path}/`);
      else files.set(path, fileInput(join(root, path)));
    }
  }
  await add('').catch((cause) => Promise.reject(InputError.fromFile(root, cause)));
  return files;
}
