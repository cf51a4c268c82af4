import { unguard } from './format-csv.ts';
import { problem, quoteAll } from './messages.ts';
import type { Row, Source } from './row.ts';
import { type NumberedLine, numberLines } from './split-lines.ts';
import { filledLength, findLayout, type Layout } from './table-layout.ts';
import { TableParser, type TableRow } from './table-parser.ts';

/** How many lines the layout is worked out from. */
const HEAD_LINES = 100;

/** The rows of CSV or TSV, as they arrive. */
export async function* readTable(pieces: AsyncIterable<string>, source: Source): AsyncGenerator<Row[]> {
  let table: { layout: Layout; parser: TableParser } | undefined;
  let lines: NumberedLine[] = [];

  async function take(last: boolean): Promise<Row[]> {
    while (!table && lines.length > 0) {
      const layout = await findLayout(lines.slice(0, HEAD_LINES), source);
      if (layout) table = { layout, parser: new TableParser(layout.dialect, source) };
      lines = layout ? lines.filter(({ line }) => line >= layout.firstLine) : lines.slice(HEAD_LINES);
    }
    if (!table) return [];
    const { layout, parser } = table;
    const rows = await parser.parse(lines.splice(0), { last });
    return rows.filter((row) => isData(row, layout)).map((row) => pickCells(row, layout, source));
  }

  for await (const batch of numberLines(pieces, source)) {
    lines = lines.concat(batch);
    if (table || lines.length >= HEAD_LINES) yield take(false);
  }
  yield take(true);
}

function isData({ cells, line }: TableRow, { header, firstLine, columns }: Layout): boolean {
  if (cells.length > 1 && !cells.some(Boolean)) return false;
  if (!header) return true;
  // Files that were joined end to end repeat their header.
  const repeats =
    header.length > 1 &&
    cells[columns.text] === header[columns.text] &&
    header.every((name, index) => name === (cells[index] ?? ''));
  return line !== firstLine && !repeats;
}

function pickCells({ cells, line }: TableRow, layout: Layout, source: Source): Row {
  const { columns, header, width, usualLength } = layout;
  // A stray delimiter pushes a row's last cell over the edge. Where that cell may be empty, only the count shows it.
  const lastMayBeEmpty = width > Math.max(columns.text, columns.label) + 1;
  if (
    filledLength(cells) > width ||
    (lastMayBeEmpty && cells.length > Math.max(header?.length ?? width, usualLength))
  ) {
    throw problem(
      source,
      line,
      `${cells.length} cells where ${header ? `the header names ${width}` : `${width} are expected`}: ${quoteAll(cells)}. ` +
        `Put double quotes around a text that contains ${JSON.stringify(layout.dialect.delimiter)}` +
        (header ? '.' : ', or choose columns with --text-column and --label-column.'),
    );
  }
  return { text: unguard(cells[columns.text] ?? ''), label: unguard(cells[columns.label] ?? ''), line };
}
