import { isHeader, namedColumns, normalName, otherColumns, USUAL_TEXT_NAMES } from '../columns.ts';
import { unguard } from '../format-csv.ts';
import { problem, quoteAll, warn } from '../messages.ts';
import type { FileRow, Source } from '../row.ts';
import { strayQuoteCheck } from './stray-quotes.ts';
import { filledLength, type Layout } from './table-layout.ts';
import type { TableRow } from './table-parser.ts';

export type RowReader = (rows: readonly TableRow[]) => FileRow[];

/** Makes the reader of one table's rows, which it is given in order. */
export function rowReader(first: Layout, source: Source): RowReader {
  let layout = first;
  let addOthers = otherColumns(first.header?.map((name) => unguard(name)) ?? [], first.columns, source);
  const textNames = new Set([...USUAL_TEXT_NAMES, normalName(first.header?.[first.columns.text] ?? 'text')]);
  const longest = Math.max(...Array.from(textNames, (name) => name.length));
  const namesTexts = (cell: string): boolean => cell.length <= longest && textNames.has(cell.toLowerCase());
  const labels = new Set<string>();
  const mayBeOurs = source.sheet === true || first.dialect.delimiter !== '';
  const checkQuotes = strayQuoteCheck(labels, source);

  /** Files that were joined end to end each have their header, and their own order of columns. */
  function takeAsHeader({ cells, line }: TableRow): boolean {
    const { header, columns } = layout;
    if (!header || header.length < 2 || !cells.some(namesTexts)) return false;
    const [names, earlier] = [cells, header].map((row) => row.slice(0, filledLength(row)).map(normalName));
    if (names.join('\n') === earlier.join('\n')) return true;
    const reordered = names.toSorted().join('\n') === earlier.toSorted().join('\n');
    // "query" may be a text, and "category" its label or the suggestion beside its blank one.
    const label = cells[columns.label];
    const isData = source.sheet
      ? !names.includes(earlier[columns.text]) || !names.includes(earlier[columns.label])
      : labels.has(label) || cells.some((cell) => /^\d+$/.test(cell));
    if (!reordered && (!isHeader(cells, source) || isData)) return false;
    const moved = (index: number): number => names.indexOf(earlier[index]);
    const next = reordered
      ? { text: moved(columns.text), label: moved(columns.label) }
      : namedColumns(cells, 'column', source, line);
    const width = Number.isFinite(layout.width) ? names.length : layout.width;
    layout = { ...layout, header: cells, columns: next, width };
    addOthers = otherColumns(cells, next, source);
    warn(source, line, `this is taken as a second header (${quoteAll(cells)}), and the rows below are read by it.`);
    return true;
  }

  function checkWidth({ cells, line }: TableRow): void {
    const { columns, header, width, usualLength, dialect } = layout;
    // A stray delimiter pushes a row's last cell over the edge. Where that cell may be empty, only the count shows it.
    const lastMayBeEmpty = width > Math.max(columns.text, columns.label) + 1;
    const tooLong = lastMayBeEmpty && cells.length > Math.max(header?.length ?? width, usualLength);
    if (filledLength(cells) <= width && !tooLong) return;
    // A spreadsheet pads the header as far as its last note, whose column may have no name.
    const isNote = lastMayBeEmpty || source.sheet || labels.has(cells[columns.label]);
    if (isNote && cells.length <= (header?.length ?? 0)) return;
    throw problem(
      source,
      line,
      `${cells.length} cells where ${header ? `the header names ${width}` : `${width} are expected`}: ${quoteAll(cells)}. ` +
        `Put double quotes around a text that contains ${JSON.stringify(dialect.delimiter)}` +
        (header
          ? ', or name every column in the header.'
          : ', or choose columns with --text-column and --label-column.'),
    );
  }

  function toRow(row: TableRow): FileRow | undefined {
    const { cells, line } = row;
    if (layout.header ? line <= first.firstLine : line < first.firstLine) return undefined;
    if ((cells.length > 1 && !cells.some(Boolean)) || takeAsHeader(row)) return undefined;
    checkWidth(row);
    const cell = (index: number): string => unguard(cells[index] ?? '', mayBeOurs);
    const label = source.labelled ? cell(layout.columns.label) : '';
    if (label) labels.add(label);
    if (row.lines) checkQuotes(row, layout);
    return addOthers({ text: cell(layout.columns.text), label, file: source.file, line }, cell, cells.length);
  }

  // A sheet is written back with its header first, so a title is kept as a note on a row of its own.
  const titles = (source.sheet ? (first.titles ?? []) : []).map(({ cells, line }): FileRow => {
    return { text: '', label: '', file: source.file, line, cells: { title: cells.filter(Boolean).join(' ') } };
  });

  return (rows) => [...titles.splice(0), ...rows.map(toRow).filter((row) => row !== undefined)];
}
