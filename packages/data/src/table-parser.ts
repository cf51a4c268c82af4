import { parseString } from 'fast-csv';
import { MAX_ROW_LENGTH } from './limits.ts';
import { problem } from './messages.ts';
import type { Source } from './row.ts';
import type { NumberedLine } from './split-lines.ts';

export interface TableRow {
  /** Trimmed. */
  cells: string[];
  /** Where the row starts. */
  line: number;
}

export interface Dialect {
  delimiter: string;
  /** Take a quote that breaks CSV's rules as an ordinary character. Most TSV is written with no quoting at all. */
  bareQuotes: boolean;
}

interface WholeRow extends NumberedLine {
  bare?: boolean;
}

/**
 * Turns lines into rows of cells, and drops blank lines. fast-csv reads the cells, but is only handed whole rows: it
 * reports no line numbers, and after a quote that never closes it would parse the rest again with every piece.
 */
export class TableParser {
  readonly #dialect: Dialect;
  readonly #source: Source;
  /** The lines of a row whose quoted cell has not closed yet. */
  #open: NumberedLine[] = [];
  #openLength = 0;

  constructor(dialect: Dialect, source: Source) {
    this.#dialect = dialect;
    this.#source = source;
  }

  /** The rows that these lines complete. */
  async parse(lines: readonly NumberedLine[], { last = false }: { last?: boolean } = {}): Promise<TableRow[]> {
    const rows: WholeRow[] = [];
    for (const line of lines) this.#add(line, rows);
    if (last) this.#abandonOpen(rows);

    const { delimiter } = this.#dialect;
    const filled = rows.filter(({ content }) => content.trim());
    const regular = filled.filter(({ bare }) => !bare).map(({ content }) => content);
    const parsed: string[][] = await parseString(regular.join('\n'), { delimiter }).toArray();
    let next = 0;
    return filled.map(({ content, line, bare }) => ({
      cells: (bare ? content.split(delimiter) : parsed[next++]).map((cell) => cell.trim()),
      line,
    }));
  }

  #add({ content, line }: NumberedLine, rows: WholeRow[]): void {
    const continued = this.#open.length > 0;
    const state = quoteState(content, continued, this.#dialect);
    if (state === 'broken') {
      if (continued) {
        this.#abandonOpen(rows);
        this.#add({ content, line }, rows);
      } else if (this.#dialect.bareQuotes) {
        rows.push({ content, line, bare: true });
      } else {
        throw problem(this.#source, line, `a quoted cell goes on after its closing quote. ${QUOTING}`);
      }
      return;
    }
    this.#open.push({ content, line });
    this.#openLength = (continued ? this.#openLength + 1 : 0) + content.length;
    if (state === 'closed') {
      rows.push({ content: this.#open.map((part) => part.content).join('\n'), line: this.#open[0].line });
      this.#open = [];
    } else if (this.#openLength > MAX_ROW_LENGTH) {
      this.#abandonOpen(rows);
    }
  }

  #abandonOpen(rows: WholeRow[]): void {
    if (this.#open.length > 0 && !this.#dialect.bareQuotes) {
      throw problem(this.#source, this.#open[0].line, `a quote opens a cell and does not close it. ${QUOTING}`);
    }
    for (const line of this.#open) rows.push({ ...line, bare: true });
    this.#open = [];
  }
}

const QUOTING = 'Put quotes around the whole cell and double those inside it: "say ""hello"" to Ana".';

/** Whether a line ends outside quotes, ends inside them, or breaks their rules. */
function quoteState(
  line: string,
  continued: boolean,
  { delimiter, bareQuotes }: Dialect,
): 'closed' | 'open' | 'broken' {
  if (!continued && !line.includes('"')) return 'closed';
  const cellEnd = (from: number): number => {
    const found = line.indexOf(delimiter, from);
    return found < 0 ? line.length : found;
  };
  for (let start = 0; start <= line.length; ) {
    let end = cellEnd(start);
    const carried = continued && start === 0;
    if (carried || line.slice(start, end).trimStart().startsWith('"')) {
      let close = line.indexOf('"', carried ? 0 : line.indexOf('"', start) + 1);
      while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
      // Two stray quotes on different lines would swallow the rows between them. The delimiter inside gives them away.
      if (bareQuotes && (close < 0 ? end < line.length : carried && end < close)) return 'broken';
      if (close < 0) return 'open';
      end = cellEnd(close);
      if (line.slice(close + 1, end).trim()) return 'broken';
    }
    start = end + 1;
  }
  return 'closed';
}
