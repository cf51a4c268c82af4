import { InputError } from '@ood/core/errors';
import { formatCsv } from '@ood/data';
import { type Info, parse } from 'csv-parse/sync';

export interface TableRow {
  /** As it is in the file, without its line end. */
  written: string;
  cells: string[];
  /** Where it starts. Undefined for a row that was added. */
  line?: number;
  /** The header that it is under. */
  header?: TableRow;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** The other names under which the reader of examples finds these columns, in its order of preference. */
const NAMES: Partial<Record<string, string[]>> = {
  text: ['text', 'sentence', 'utterance', 'query', 'example'],
  label: ['label', 'intent', 'category', 'class'],
};
const LINE_END = /\r\n?|\n/;

/** A sheet as a person left it. A row that is not changed is written back as it was, whatever it holds. */
export class SheetTable {
  #rows: TableRow[];
  readonly #delimiter: string;
  readonly #lineEnd: string;

  /** `answerLines` are the lines that hold a text, and so are no header, whatever their words. */
  constructor(content: string, answerLines: ReadonlySet<number | undefined>, file: string) {
    const readings = DELIMITERS.map((delimiter) => ({ delimiter, rows: split(content, delimiter, answerLines) }));
    const reading = readings.find(({ rows }) => rows.at(-1)?.header);
    if (!reading)
      throw new InputError('answers can be added only to a CSV table with the columns "text" and "label".', { file });
    this.#rows = reading.rows;
    this.#delimiter = reading.delimiter;
    this.#lineEnd = LINE_END.exec(content)?.[0] ?? '\n';
  }

  at(line: number | undefined): TableRow | undefined {
    return this.#rows.find((row) => row.line === line);
  }

  add(): TableRow {
    const { header } = this.#rows.at(-1) as TableRow;
    const row = { written: '', cells: (header as TableRow).cells.map(() => ''), header };
    this.#rows.push(row);
    return row;
  }

  remove(row: TableRow): void {
    this.#rows = this.#rows.filter((other) => other !== row);
  }

  has({ header }: TableRow, name: string): boolean {
    return columnOf(header as TableRow, name) >= 0;
  }

  /** Whether a row has something in any other column than these, named or not. */
  holdsMoreThan({ cells, header }: TableRow, names: readonly string[]): boolean {
    const columns = names.map((name) => columnOf(header as TableRow, name));
    return cells.some((cell, column) => cell.trim() !== '' && !columns.includes(column));
  }

  /** Fills cells by the names of their columns, and adds the columns that the sheet lacks. */
  async fill(row: TableRow, values: Record<string, string | number | undefined>): Promise<void> {
    const header = row.header as TableRow;
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined) continue;
      if (columnOf(header, name) < 0) this.#addColumn(header, name);
      row.cells[columnOf(header, name)] = await asText(value);
    }
    this.#rewrite(row);
  }

  toString(): string {
    return this.#rows.map(({ written }) => written + this.#lineEnd).join('');
  }

  /** It goes after the widest row, since a note may stand in a column with no name. */
  #addColumn(header: TableRow, name: string): void {
    const under = this.#rows.filter((row) => row.header === header && row.cells.length > 1);
    const width = under.reduce((widest, { cells }) => Math.max(widest, cells.length), 0) + 1;
    for (const row of under) {
      row.written += this.#delimiter.repeat(width - row.cells.length);
      while (row.cells.length < width) row.cells.push('');
    }
    header.cells[width - 1] = name;
    header.written += name;
  }

  #rewrite(row: TableRow): void {
    // Any delimiter is quoted, since a spreadsheet may split at another one than the file's.
    // Where a text's lines could pass for rows between two stray quotes, all cells are, which tells the reader that they are not.
    const inLongCells = row.cells.filter((cell) => LINE_END.test(cell)).join('');
    const all = inLongCells.split(this.#delimiter).length > Math.max(1, row.header?.cells.findLastIndex(Boolean) ?? 0);
    const quoted = (cell = ''): string => (all || /[",;\t|\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    row.written = Array.from(row.cells, quoted).join(this.#delimiter);
  }
}

function columnOf({ cells }: Pick<TableRow, 'cells'>, name: string): number {
  const names = cells.map((cell) => cell.trim().toLowerCase());
  return (NAMES[name] ?? [name]).map((own) => names.indexOf(own)).find((column) => column >= 0) ?? -1;
}

/** A cell as every table of ours has it, so that no spreadsheet runs it. */
async function asText(value: string | number): Promise<string> {
  const [, [cell] = ['']] = parse(await formatCsv([{ value }], ['value']), { bom: true });
  return cell;
}

/** No rows, where the content is no table of this delimiter. */
function split(content: string, delimiter: string, answerLines: ReadonlySet<number | undefined>): TableRow[] {
  const bytes = Buffer.from(content);
  const lenient = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };
  let records: { record: string[]; info: Info }[];
  try {
    records = parse(bytes, { ...lenient, delimiter, ltrim: delimiter !== '\t', info: true }) as never;
  } catch {
    return [];
  }
  let [start, line] = [0, 1];
  let header: TableRow | undefined;
  return records.map(({ record: cells, info }) => {
    const written = bytes.toString('utf8', start, info.bytes).replace(/(\r\n?|\n)$/, '');
    const row: TableRow = { written, cells, line };
    if (!answerLines.has(line) && columnOf(row, 'text') >= 0 && columnOf(row, 'label') >= 0) header = row;
    row.header = header;
    start = info.bytes;
    line += written.split(LINE_END).length;
    return row;
  });
}
