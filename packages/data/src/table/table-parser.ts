import { MAX_ROW_LENGTH } from '../limits.ts';
import { problem } from '../messages.ts';
import type { NumberedLine } from '../split-lines.ts';

export interface TableRow {
  /** Trimmed. */
  cells: string[];
  /** Where the row starts. */
  line: number;
  /** The lines as written, if a quoted cell runs over several. */
  lines?: string[];
}

export interface Dialect {
  delimiter: string;
  /** Take a quote that breaks CSV's rules as an ordinary character. Most TSV is written with no quoting at all. */
  bareQuotes: boolean;
}

const QUOTING = 'Put quotes around the whole cell and double those inside it: "say ""hello"" to Ana".';

/**
 * The project's CSV parser: it turns lines into rows of cells, and drops blank lines. It is our own because a row must
 * know its line, and a quote that turns out to be stray must give back the lines that it swallowed.
 */
export class TableParser {
  readonly #dialect: Dialect;
  readonly #place: { file: string };
  /** The lines of a row whose quoted cell has not closed yet, and its cells so far. */
  #open: NumberedLine[] = [];
  #openLength = 0;
  #cells: string[] = [];

  constructor(dialect: Dialect, place: { file: string }) {
    this.#dialect = dialect;
    this.#place = place;
  }

  /** The rows that these lines complete. */
  parse(lines: readonly NumberedLine[], { last = false }: { last?: boolean } = {}): TableRow[] {
    const rows: TableRow[] = [];
    for (const line of lines) this.#add(line, rows);
    if (last) this.#abandonOpen(rows);
    return rows;
  }

  #add(next: NumberedLine, rows: TableRow[]): void {
    const { content, line } = next;
    const continued = this.#open.length > 0;
    if (!continued) this.#cells = [];
    const state =
      continued || content.includes('"') ? addCells(content, this.#cells, continued, this.#dialect) : 'bare';
    if (state === 'bare' || state === 'broken') {
      this.#abandonOpen(rows);
      if (continued) this.#add(next, rows);
      else if (state === 'bare' || this.#dialect.bareQuotes) this.#addBare(next, rows);
      else throw problem(this.#place, line, `a quoted cell goes on after its closing quote. ${QUOTING}`);
      return;
    }
    this.#open.push(next);
    this.#openLength = (continued ? this.#openLength + 1 : 0) + content.length;
    if (state === 'closed') {
      const lines = continued ? this.#open.map((part) => part.content) : undefined;
      rows.push({ cells: this.#cells.map((cell) => cell.trim()), line: this.#open[0].line, lines });
      this.#open = [];
    } else if (this.#openLength > MAX_ROW_LENGTH) {
      this.#abandonOpen(rows);
    }
  }

  #addBare({ content, line }: NumberedLine, rows: TableRow[]): void {
    if (content.trim()) rows.push({ cells: content.split(this.#dialect.delimiter).map((cell) => cell.trim()), line });
  }

  #abandonOpen(rows: TableRow[]): void {
    if (this.#open.length === 0) return;
    if (!this.#dialect.bareQuotes) {
      throw problem(this.#place, this.#open[0].line, `a quote opens a cell and does not close it. ${QUOTING}`);
    }
    for (const line of this.#open) this.#addBare(line, rows);
    this.#open = [];
  }
}

/** Adds a line's cells, and says whether it ends outside quotes, ends inside them, or breaks their rules. */
function addCells(
  line: string,
  cells: string[],
  continued: boolean,
  { delimiter, bareQuotes }: Dialect,
): 'closed' | 'open' | 'broken' {
  const cellEnd = (from: number): number => {
    const found = line.indexOf(delimiter, from);
    return found < 0 ? line.length : found;
  };
  for (let start = 0; start <= line.length; ) {
    let end = cellEnd(start);
    const carried = continued && start === 0;
    if (carried || line.slice(start, end).trimStart().startsWith('"')) {
      const inside = carried ? 0 : line.indexOf('"', start) + 1;
      let close = line.indexOf('"', inside);
      while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
      // Two stray quotes on different lines would swallow the rows between them. The delimiter inside gives them away.
      if (bareQuotes && (close < 0 ? end < line.length : carried && end < close)) return 'broken';
      const quoted = line.slice(inside, close < 0 ? undefined : close).replaceAll('""', '"');
      cells.push(carried ? `${cells.pop()}\n${quoted}` : quoted);
      if (close < 0) return 'open';
      end = cellEnd(close);
      if (line.slice(close + 1, end).trim()) return 'broken';
    } else {
      cells.push(line.slice(start, end));
    }
    start = end + 1;
  }
  return 'closed';
}
