// What each kind of output would destroy. A file that cannot be read as that kind may hold anything.
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { hashFile } from '@ood/core';
import { readAnswers } from '@ood/data/answers';
import { SHEET_COLUMNS } from '../sheet/columns.ts';
import { findModelLoss, type Successor } from './find-model-loss.ts';
import { TYPES_HEADER } from './format-types.ts';
import { checksumOf, isAsWritten } from './written-tables.ts';

/** A `table` is one of examples, a `sheet` one of questions, a `page` a report, `types` a model's TypeScript types, and a `log` the server's, which is added to. */
export type OutputKind = 'model' | 'table' | 'sheet' | 'page' | 'types' | 'log';
export type Content = string | Uint8Array;

const PAGE_START = /^<!doctype html>.*"Content-Security-Policy" content="default-src 'none';.*href="data:,"/s;
const TABLE_START = /^text[,\t]label\b/;
const LOG_START = /^\{"time":"/;
/** Enough for a table's header, or for a page's head up to its title. */
const START_BYTES = 1024;

const startOf = (file: string): Promise<string> => text(createReadStream(file, { end: START_BYTES })).catch(() => '');

/** Says what writing to a file that has content would lose, if anything. */
export async function findLoss(file: string, kind: OutputKind, successor: Successor): Promise<string | undefined> {
  switch (kind) {
    case 'model':
      return findModelLoss(file, successor);
    case 'table':
      return findTableLoss(file, successor.content);
    case 'sheet':
      return findSheetLoss(file);
    case 'page':
      return PAGE_START.test(await startOf(file)) ? undefined : 'this is not a report, and would be lost.';
    case 'types':
      return (await startOf(file)).startsWith(TYPES_HEADER)
        ? undefined
        : 'this is not a file of types that ood wrote, and would be lost.';
    case 'log':
      return LOG_START.test(await startOf(file)) ? undefined : "this is not the server's log, and would be spoilt.";
  }
}

async function findTableLoss(file: string, content?: Content): Promise<string | undefined> {
  if (!TABLE_START.test(await startOf(file))) return 'this is not a table that ood wrote, and would be lost.';
  if (content === undefined) return undefined;
  const checksum = await hashFile(file);
  if (checksum === checksumOf(content) || (await isAsWritten(file, checksum))) return undefined;
  return 'this table has been edited, or was not written here, and would be lost.';
}

async function findSheetLoss(file: string): Promise<string | undefined> {
  const rows = await readAnswers(file, { onWarning: () => {} }).catch(() => undefined);
  if (rows?.some(({ label }) => label !== '')) return 'this sheet holds answers, which would be lost.';
  const [header] = (await startOf(file))
    .toLowerCase()
    .replaceAll('"', '')
    .split(/[\r\n]/);
  const columns = header.split(/[,;\t]/).map((name) => name.trim());
  if (!columns.includes('suggested') || !rows?.every(({ suggested }) => suggested))
    return 'this is not an empty sheet, and would be lost.';
  const added = columns.find((name) => !SHEET_COLUMNS.includes(name));
  if (added !== undefined)
    return `someone added the column ${JSON.stringify(added)} to this sheet, and it would be lost.`;
  return undefined;
}
