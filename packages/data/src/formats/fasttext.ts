import { decodeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { streamedMb } from '../limits.ts';
import { problem, quoteAll } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { type NumberedLine, numberLines } from '../split-lines.ts';

/** It may be any word of the line. Lines made from a table keep a comma after it. */
const LABEL = /(?<!\S)__label__([^\s,]*)(?: ?,)?\s*/g;

/** fastText's `__label__NAME text`, a line each. */
export async function* read(input: Input, source: Source): Batches {
  function toRow({ content, line }: NumberedLine): FileRow {
    const labels = Array.from(content.matchAll(LABEL), ([, label]) => label);
    if (labels.length > 1 && source.labelled)
      throw problem(source, line, `a text has one intent, but this has ${quoteAll(labels)}. Keep one of them.`);
    return { text: content.replace(LABEL, '').trim(), label: labels[0] ?? '', file: source.file, line };
  }

  for await (const lines of numberLines(decodeFile(input, streamedMb(source)), source))
    yield lines.filter(({ content }) => content.trim()).map(toRow);
}
