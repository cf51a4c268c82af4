import { extname } from 'node:path';
import { decodeFile, decodeWholeFile } from './decode.ts';
import { MAX_FILE_MB, MAX_YAML_MB } from './limits.ts';
import { problem } from './messages.ts';
import { readJson } from './read-json.ts';
import { readJsonLines } from './read-json-lines.ts';
import { readTable } from './read-table.ts';
import type { Row, Source } from './row.ts';

export type Format = 'table' | 'json' | 'json-lines' | 'rasa' | 'workbook';

const FORMATS: Record<string, Format> = {
  '.csv': 'table',
  '.tsv': 'table',
  '.json': 'json',
  '.jsonl': 'json-lines',
  '.ndjson': 'json-lines',
  '.yml': 'rasa',
  '.yaml': 'rasa',
  '.xlsx': 'workbook',
  '.xls': 'workbook',
  '.ods': 'workbook',
};

export function formatOf(file: string): Format | undefined {
  return FORMATS[extname(file).toLowerCase()];
}

/** A file's rows, in batches that may be empty. An unknown extension is read as a table. */
export async function* readRows(source: Source): AsyncGenerator<Row[]> {
  const { file, labelled } = source;
  // Examples are all kept, whereas texts pass through.
  const streamedMb = labelled ? MAX_FILE_MB : undefined;
  switch (formatOf(file) ?? 'table') {
    case 'table':
      return yield* readTable(decodeFile(file, streamedMb), source);
    case 'json-lines':
      return yield* readJsonLines(decodeFile(file, streamedMb), source);
    case 'json':
      return yield* readJson(await decodeWholeFile(file, MAX_FILE_MB), source);
    case 'rasa': {
      // Loaded on demand, to keep every other command's start short.
      const { readRasa } = await import('./read-rasa.ts');
      yield readRasa(await decodeWholeFile(file, MAX_YAML_MB), source);
      return;
    }
    case 'workbook':
      throw problem(source, undefined, 'workbooks cannot be read. Save the sheet as "CSV UTF-8".');
  }
}
