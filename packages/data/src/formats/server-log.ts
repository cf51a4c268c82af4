import { logIsNoSheet } from '../columns.ts';
import { decodeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { readJsonLines } from '../json/read-json-lines.ts';
import { streamedMb } from '../limits.ts';
import type { Batches, Source } from '../row.ts';

/** The messages that `ood serve --log` wrote. */
export function read(input: Input, source: Source): Batches {
  if (source.labelled && source.labelColumn === undefined) throw logIsNoSheet(source);
  // It was written as UTF-8, so bad bytes are a character that a crash cut in two, in a record that is skipped.
  return readJsonLines(decodeFile(input, streamedMb(source), { fatal: false }), source);
}
