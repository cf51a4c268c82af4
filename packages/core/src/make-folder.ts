import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Makes a folder and those above it, and gives the ones that were missing, the outermost first. Node's own recursive
 * `mkdir` never returns where a folder exists and yet answers "no such file", as `/proc` does.
 */
export function makeFolder(folder: string): string[] {
  if (existsSync(folder)) return [];
  const above = dirname(folder) === folder ? [] : makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another process may have made it meanwhile.
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return [...above, folder];
}
