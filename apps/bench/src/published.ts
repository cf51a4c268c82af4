import { readFile } from 'node:fs/promises';
import { parseRecords } from '@ood/data/csv';
import type { Figure } from './result.ts';

/** A paper's figures for one method on one dataset, as it prints them. A figure that it lacks is empty. */
export type Published = Record<'source' | 'dataset' | 'known' | 'method', string> & Partial<Record<Figure, string>>;

export async function readPublished(): Promise<Published[]> {
  return parseRecords(await readFile(new URL('../published.csv', import.meta.url), 'utf8'));
}
