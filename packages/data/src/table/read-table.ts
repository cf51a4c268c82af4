import { decodeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { streamedMb } from '../limits.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { type NumberedLine, numberLines } from '../split-lines.ts';
import { findLayout, HEAD_LINES } from './table-layout.ts';
import { TableParser } from './table-parser.ts';
import { type RowReader, rowReader } from './table-rows.ts';

/** The rows of CSV or TSV, as they arrive. */
export async function* read(input: Input, source: Source): Batches {
  let table: { parser: TableParser; toRows: RowReader } | undefined;
  let lines: NumberedLine[] = [];

  function take(last: boolean): FileRow[] {
    while (!table && lines.length > 0) {
      const layout = findLayout(lines.slice(0, HEAD_LINES), source);
      if (layout) table = { parser: new TableParser(layout.dialect, source), toRows: rowReader(layout, source) };
      lines = layout ? lines.filter(({ line }) => line >= layout.firstLine) : lines.slice(HEAD_LINES);
    }
    return table?.toRows(table.parser.parse(lines.splice(0), { last })) ?? [];
  }

  for await (const batch of numberLines(decodeFile(input, streamedMb(source)), source)) {
    // Blank lines above the table need no layout tried on them.
    const blank = !table && lines.length === 0 && !batch.some(({ content }) => /[^\s,;|]/.test(content));
    if (!blank) lines = lines.concat(batch);
    if (table || lines.length >= HEAD_LINES) yield take(false);
  }
  yield take(true);
}
