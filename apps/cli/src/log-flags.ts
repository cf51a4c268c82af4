// What the commands that read a log share.
import { load, type Model } from '@ood/classifier';
import type { Option } from 'commander';
import { columnFlags } from './column-flags.ts';
import type { RuntimeFlags } from './flags.ts';
import { listeners } from './output.ts';

export const LOG = "the server's log, a table with a text column, or one text a line";

/** A log has no labels. */
export const logFlags = (): Option[] =>
  columnFlags().filter(({ long }) => long === '--text-column' || long === '--no-header');

/** The log's vectors go to the cache, so that only the first of these commands has to compute them. */
export function loadForLog(file: string, { backend, encoder, threads }: RuntimeFlags): Promise<Model> {
  return load(file, { backend, encoder, threads, cachePredictions: true, ...listeners });
}
