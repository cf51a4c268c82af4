import { writeCsv } from './csv.ts';

/**
 * A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe marks it as text. Set to another
 * delimiter than ours, it also starts a cell after any delimiter or line break inside a text.
 */
const CELL_START = String.raw`((?:^|,|[;\t\r\n] *)["\p{Cf}\x01-\x08\x0b\x0c\x0e-\x1f]*)`;
const FORMULA = String.raw`(?='*[=+\-@＝＋－＠])`;
const UNGUARDED = new RegExp(CELL_START + FORMULA, 'gu');
const GUARDED = new RegExp(`${CELL_START}'${FORMULA}`, 'gu');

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
    const flat = delimiter === '\t' ? value.replace(/[\t\r\n]+/g, ' ') : value;
    // The writer drops zeros, which would bare a sign behind one.
    return flat.replaceAll('\0', '').trim().replace(UNGUARDED, "$1'");
  };
  const cells = rows.map((row) => columns.map((column) => toCell((row as Record<string, unknown>)[column])));
  // Lines with a row's worth of delimiters could pass for rows between two stray quotes, unless their neighbours are quoted too.
  const likeRows = (row: unknown[]): boolean =>
    row
      .filter((cell) => /[\r\n]/.test(String(cell)))
      .join('')
      .split(delimiter).length >= Math.max(2, columns.length);
  const header = await writeCsv([columns.map(toCell)], delimiter);
  const body = cells.length > 0 ? await writeCsv(cells, delimiter, cells.some(likeRows)) : '';
  // Without the byte order mark, Excel takes UTF-8 for the system's code page.
  return `\ufeff${header}${body}`;
}

/** A cell without the apostrophes that mark it as text. Only our own tables have them `inside` it too. */
export function unguard(cell: string, inside = true): string {
  if (!cell.includes("'")) return cell;
  return cell.replace(GUARDED, (guarded, before, at) => (inside || (at === 0 && before === '') ? before : guarded));
}
