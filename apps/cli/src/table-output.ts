import { InputError } from '@ood/core/errors';
import { formatCsv } from '@ood/data';
import { claimOutput, type OutputOptions } from '@ood/review/outputs';

/** Checks, before any work, that a table of examples can be written, and gives what writes it. */
export async function tableOutput(
  file: string,
  columns: readonly string[],
  options: OutputOptions,
): Promise<(rows: readonly object[]) => Promise<unknown>> {
  if (!/\.[ct]sv$/i.test(file))
    throw new InputError('the table is written as CSV or TSV, so its name ends in .csv or .tsv.', { file });
  const output = await claimOutput(file, 'table', options);
  return async (rows) => output.write(await formatCsv(rows, columns, /\.tsv$/i.test(file) ? '\t' : ','));
}
