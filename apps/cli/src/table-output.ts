import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '@ood/core/errors';
import { writeWhole } from '@ood/core/files';
import { formatCsv } from '@ood/data';
import { checkOutputPath } from './output.ts';

/**
 * Checks, before any work, that a table can be written, and gives what writes it. It may replace only a table that
 * starts with the very bytes that it will.
 */
export async function tableOutput(
  file: string,
  columns: readonly string[],
  inputs: readonly string[],
): Promise<(rows: readonly object[]) => Promise<void>> {
  if (!/\.[ct]sv$/i.test(file))
    throw new InputError('the table is written as CSV or TSV, so its name ends in .csv or .tsv.', { file });
  const delimiter = /\.tsv$/i.test(file) ? '\t' : ',';
  const header = Buffer.from(await formatCsv([], columns, delimiter));
  const earlier = await buffer(createReadStream(file, { end: header.length - 1 })).catch(() => Buffer.alloc(0));
  checkOutputPath(file, inputs, { isOurs: earlier.equals(header) });
  return async (rows) => writeWhole(file, await formatCsv(rows, columns, delimiter));
}
