import { decode } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_READ_LENGTH } from '../limits.ts';
import type { Batches } from '../row.ts';
import { splitLines } from '../split-lines.ts';

/** One text a line, as it is written. */
export async function* read({ file, bytes }: Input): Batches {
  let line = 0;
  for await (const texts of splitLines(decode(bytes(), file), MAX_READ_LENGTH))
    yield texts.map((text) => ({ text, label: '', file, line: ++line }));
}
