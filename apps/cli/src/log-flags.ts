// What the commands that read a log share.
import type { Model } from '@ood/classifier';
import { load } from '@ood/classifier/load';
import type { LogOptions } from '@ood/review';
import { Option } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from './column-flags.ts';
import type { RuntimeFlags } from './flags.ts';
import { listeners } from './output.ts';

export const LOG = "the server's log, a table with a text column, or one text a line";

export interface LogFlags extends ColumnFlags {
  redact: boolean;
}

export const redactFlag = (): Option =>
  new Option('--no-redact', 'keep the card numbers, emails and phone numbers that are otherwise masked');

/** A log has no labels. */
export const logFlags = (): Option[] => [
  ...columnFlags().filter(({ long }) => long === '--text-column' || long === '--no-header' || long === '--format'),
  redactFlag(),
];

export const logOptions = (flags: LogFlags): LogOptions => ({ ...readOptions(flags, 'test'), redact: flags.redact });

/** The log's vectors go to the cache, so that only the first of these commands has to compute them. */
export function loadForLog(file: string, { backend, encoder, threads }: RuntimeFlags): Promise<Model> {
  return load(file, { backend, encoder, threads, cachePredictions: true, ...listeners });
}
