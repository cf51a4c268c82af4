import { fileURLToPath } from 'node:url';
import { parseFile } from 'fast-csv';
import type { Figure } from './result.ts';

/** A paper's figures for one method on one dataset, as it prints them. A figure that it lacks is empty. */
export type Published = Record<'source' | 'dataset' | 'known' | 'method', string> & Partial<Record<Figure, string>>;

export function readPublished(): Promise<Published[]> {
  return parseFile(fileURLToPath(new URL('../published.csv', import.meta.url)), { headers: true }).toArray();
}
