import { arrayBuffer } from 'node:stream/consumers';
import { InputError } from '@ood/core/errors';
import { type FileMetaData, parquetMetadata, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { candidates } from '../columns.ts';
import { bytesUpTo, type Input } from '../input.ts';
import { recordReader } from '../json/json-records.ts';
import { withPathHint } from '../json/suggest-paths.ts';
import { MAX_FILE_MB, MAX_VALUES, pastLimit } from '../limits.ts';
import { problem, warn } from '../messages.ts';
import { tryParse } from '../recognise.ts';
import type { Batches, Source } from '../row.ts';

type Features = Record<string, { names?: unknown } | undefined>;

const SAVE_LESS = 'Save just its texts and labels, or a part of its rows.';

/** A Parquet table. A row's number stands for its line. */
export async function* read(input: Input, source: Source): Batches {
  const { records, features } = await parse(await arrayBuffer(bytesUpTo(input, MAX_FILE_MB, SAVE_LESS)), source);
  const columns = Object.keys(records[0] ?? {});
  const label = source.labelled ? columns[candidates(columns, 'label', source)[0]] : undefined;
  const names = label === undefined ? undefined : features[label]?.names;
  if (label !== undefined && Array.isArray(names)) {
    // Hugging Face numbers its classes, and gives -1 to a row that has none.
    for (const record of records) record[label] = record[label] === null ? null : names[Number(record[label])];
  } else if (label !== undefined && ['number', 'bigint'].includes(typeof records[0][label])) {
    warn(
      source,
      undefined,
      'the labels are numbers, and the file has no names for them, so the numbers are the labels.',
    );
  }
  const toRows = recordReader(source);
  try {
    yield records.flatMap((record, index) => toRows(record, index + 1));
  } catch (error) {
    throw withPathHint(error, records, source);
  }
}

async function parse(
  file: ArrayBuffer,
  source: Source,
): Promise<{ records: Record<string, unknown>[]; features: Features }> {
  try {
    const metadata = parquetMetadata(file);
    checkSize(metadata, source);
    const notes = metadata.key_value_metadata?.find(({ key }) => key === 'huggingface')?.value;
    const features = (tryParse(notes ?? '') as { info?: { features?: Features } } | undefined)?.info?.features ?? {};
    return { records: await parquetReadObjects({ file, metadata, compressors }), features };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw problem(source, undefined, `this is damaged or cut short (${(error as Error).message}). Download it again.`);
  }
}

/** From the footer, before anything is unpacked. */
function checkSize({ row_groups }: FileMetaData, source: Source): void {
  let [values, bytes] = [0, 0];
  for (const { meta_data } of row_groups.flatMap(({ columns }) => columns)) {
    values += Number(meta_data?.num_values ?? 0);
    bytes += Number(meta_data?.total_uncompressed_size ?? 0);
  }
  if (values > MAX_VALUES) throw pastLimit(source, undefined, MAX_VALUES, 'values', SAVE_LESS);
  if (bytes > MAX_FILE_MB * 2 ** 20) throw pastLimit(source, undefined, MAX_FILE_MB, 'MB when unpacked', SAVE_LESS);
}
