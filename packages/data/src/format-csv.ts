import { writeCsv } from './csv.ts';

/** A spreadsheet would run a cell that starts so as a formula. An apostrophe before it marks it as text. */
const FORMULA = /^'*[=+\-@]/;

/**
 * A table that opens in a spreadsheet with every text still text, and that `readExamples` reads back.
 *
 * @example
 * await formatCsv([{ text: '=1+1', label: 'sum' }], ['text', 'label']); // "\ufefftext,label\n'=1+1,sum\n"
 */
export async function formatCsv(rows: readonly object[], columns: readonly string[], delimiter = ','): Promise<string> {
  const toCell = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    // Readers of TSV disagree on whether quotes can hold a tab or a line break.
    const text = (delimiter === '\t' ? value.replace(/[\t\r\n]+/g, ' ') : value).trim();
    return FORMULA.test(text) ? `'${text}` : text;
  };
  const cells = rows.map((row) => columns.map((column) => toCell((row as Record<string, unknown>)[column])));
  // Without the byte order mark, Excel takes UTF-8 for the system's code page.
  return `\ufeff${await writeCsv([[...columns], ...cells], delimiter)}`;
}

/** A cell without the apostrophe that marks it as text. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
