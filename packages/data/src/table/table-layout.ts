import {
  type Columns,
  candidates,
  givenPosition,
  hasGivenColumns,
  isHeader,
  namedColumns,
  type Role,
  unnamedColumns,
} from '../columns.ts';
import { MAX_READ_LENGTH } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Source } from '../row.ts';
import type { NumberedLine } from '../split-lines.ts';
import { type Dialect, TableParser, type TableRow } from './table-parser.ts';

export interface Layout {
  dialect: Dialect;
  columns: Columns;
  /** The line of the header or, with no header, of the first row. */
  firstLine: number;
  header?: string[];
  /** What stands above the header. */
  titles?: TableRow[];
  /** How many cells a row may fill. */
  width: number;
  /** How many cells most rows have, counting empty ones at the end. */
  usualLength: number;
}

/** The start of a file, as it reads with one delimiter. */
interface Reading {
  delimiter: string;
  rows: TableRow[];
}

/** How many lines the layout is worked out from. */
export const HEAD_LINES = 100;

/** The rarest in ordinary text comes first, and so wins a tie. */
const DELIMITERS = ['\t', '|', ';', ','];

/** In a table of one column, a comma is part of the text. */
const ONE_COLUMN: Dialect = { delimiter: '\0', bareQuotes: true };

/** Works out the delimiter, header and columns from a table's first lines. Undefined if they hold nothing. */
export function findLayout(head: readonly NumberedLine[], source: Source): Layout | undefined {
  return layoutOf(readEveryWay(head, source), source);
}

/** The same for rows that come as cells, none of them empty. No delimiter can have strayed, so a row may have any width. */
export function findSheetLayout(rows: readonly TableRow[], source: Source): Layout | undefined {
  const layout = layoutOf(rows.length > 0 ? [{ delimiter: '', rows: rows.slice(0, HEAD_LINES) }] : [], source);
  return layout && { ...layout, width: Number.POSITIVE_INFINITY, usualLength: Number.POSITIVE_INFINITY };
}

function layoutOf(readings: Reading[], source: Source): Layout | undefined {
  if (readings.length === 0) return undefined;
  return source.header === false ? withoutHeader(readings[0], source) : withHeader(readings, source);
}

/** The most regular reading comes first. */
function readEveryWay(head: readonly NumberedLine[], source: Source): Reading[] {
  // Excel names the delimiter on a line of its own.
  const stated = /^"?sep=([^"])"?[\s,;]*$/i.exec(head[0]?.content ?? '')?.[1];
  const lines = head
    .slice(stated ? 1 : 0)
    .map(({ content, line }) => ({ content: content.slice(0, MAX_READ_LENGTH), line }));
  const readings: Reading[] = [];
  for (const delimiter of stated ? [stated] : DELIMITERS) {
    const rows = new TableParser({ delimiter, bareQuotes: true }, source).parse(lines, { last: true });
    readings.push({ delimiter, rows: rows.filter(({ cells }) => cells.some(Boolean)) });
  }
  if (readings.some(({ rows }) => rows.length === 0)) return [];
  const regularity = ({ rows }: Reading): number => commonestLength(rows.filter(({ cells }) => cells.length > 1)).count;
  return readings.sort((a, b) => regularity(b) - regularity(a));
}

function withHeader(readings: Reading[], source: Source): Layout {
  const { reading, index } = findHeader(readings, source);
  const { cells: header, line } = reading.rows[index];
  const columns = namedColumns(header, 'column', source, line);
  if (index > 0 && !source.sheet) warn(source, line, `this is taken as the header, so what is above it is skipped.`);
  const rows = reading.rows.slice(index + 1);
  if (
    source.labelled &&
    !source.sheet &&
    rows.some(
      ({ cells }) => cells[columns.label] === header[columns.label] && cells[columns.text] !== header[columns.text],
    )
  ) {
    warn(
      source,
      line,
      `this is taken as the header, but ${quote(header[columns.label])} is also a label. If it is data, use --no-header.`,
    );
  }
  return {
    dialect: header.length === 1 ? ONE_COLUMN : dialectOf(reading),
    columns,
    firstLine: line,
    header,
    titles: reading.rows.slice(0, index),
    width: Math.max(filledLength(header), columns.text + 1, columns.label + 1),
    usualLength: rows.length > 1 ? commonestLength(rows).length : header.length,
  };
}

/** The first row that has the columns. Failing that, the one that comes nearest, for the error to show. */
function findHeader(readings: Reading[], source: Source): { reading: Reading; index: number } {
  const has = (cells: string[], role: Role): boolean => Boolean(cells[candidates(cells, role, source)[0]]);
  const named = (cells: string[], role: Role): boolean => givenPosition(role, source) === undefined && has(cells, role);
  const isWide = (cells: string[], { rows }: Reading): boolean =>
    cells.filter(Boolean).length >= Math.min(2, commonestLength(rows).length);
  const tests: ((cells: string[], reading: Reading) => boolean)[] = [
    (cells) => has(cells, 'text') && has(cells, 'label'),
    (cells) => named(cells, 'text') || named(cells, 'label'),
    isWide,
  ];
  for (const test of tests) {
    for (const reading of readings) {
      const index = reading.rows.findIndex(({ cells }) => test(cells, reading));
      if (index >= 0) return { reading, index };
    }
  }
  return { reading: readings[0], index: 0 };
}

function withoutHeader(reading: Reading, source: Source): Layout {
  const { rows } = reading;
  const columns = unnamedColumns(source);
  const usualLength = commonestLength(rows).length;
  const needed = Math.max(columns.text, columns.label) + 1;
  if (rows.every(({ cells }) => cells.length < needed)) {
    throw problem(
      source,
      rows[0].line,
      `expected ${needed} cells, split by a comma, semicolon, tab or pipe; found ${rows[0].cells.length}.`,
    );
  }
  if (isHeader(rows[0].cells, source))
    warn(source, rows[0].line, 'this looks like a header, but is read as a row. If it is one, leave out --no-header.');
  const oneColumn = needed === 1 && usualLength === 1;
  return {
    dialect: oneColumn ? ONE_COLUMN : dialectOf(reading),
    columns,
    firstLine: rows[0].line,
    width: hasGivenColumns(source) ? Math.max(usualLength, needed) : 2,
    usualLength,
  };
}

function dialectOf({ delimiter }: Reading): Dialect {
  return { delimiter, bareQuotes: delimiter === '\t' };
}

/** The number of cells, less the empty ones at the end. */
export function filledLength(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** The commonest number of cells (the smaller of a tie), and how many rows have it. */
function commonestLength(rows: readonly TableRow[]): { length: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [length, count] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [0, 0];
  return { length, count };
}
