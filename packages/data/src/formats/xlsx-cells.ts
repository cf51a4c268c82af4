import type { Folder, Input } from '../input.ts';
import { MAX_ROWS, MAX_TRAINING_ROWS, MAX_VALUES, pastLimit } from '../limits.ts';
import { quote } from '../messages.ts';
import type { Source } from '../row.ts';
import type { TableRow } from '../table/table-parser.ts';
import { hasMore, walkXml } from './xml.ts';

export interface Sheet {
  /** None is empty. */
  rows: TableRow[];
  /** Cells that do not hold what was typed. */
  oddCells: { line: number; column: number; what: string }[];
}

/** What the sheets of one workbook share. */
interface Shared {
  strings: string[];
  /** For each style, whether it shows a number as something else, such as a date. */
  disguises: boolean[];
  /** How many cells have been read. */
  cells: number;
}

const FILLED_ROW_END = /[^>]<\/(?:v|t><\/is)><\/c><\/row>/g;

/** Percentages, dates and times, among the formats that every spreadsheet knows by number. */
const isBuiltInDisguise = (id: number): boolean =>
  id === 9 || id === 10 || (id >= 14 && id <= 22) || (id >= 45 && id <= 47);

export async function readSharedParts(workbook: Folder): Promise<Shared> {
  const strings: string[] = [];
  const rich = richText();
  await walkXml(workbook.get('xl/sharedStrings.xml'), {
    open: rich.open,
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'si') strings.push(rich.take());
    },
  });

  const codes = new Map<string, string>();
  const disguises: boolean[] = [];
  let inCellStyles = false;
  await walkXml(workbook.get('xl/styles.xml'), {
    open(tag, { numFmtId, formatCode = '' }) {
      if (tag === 'numFmt') codes.set(numFmtId, formatCode.slice(0, 255).replace(/\[[^\]]*\]|"[^"]*"|General/gi, ''));
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles)
        disguises.push(isBuiltInDisguise(Number(numFmtId)) || /[dmyhs%]|^00/i.test(codes.get(numFmtId) ?? ''));
    },
  });
  return { strings, disguises, cells: 0 };
}

export async function readSheet(input: Input | undefined, shared: Shared, source: Source): Promise<Sheet> {
  const most = source.purpose === 'train' ? MAX_TRAINING_ROWS : MAX_ROWS;
  if (input && (await hasMore(input, FILLED_ROW_END, most + 1))) throw pastLimit(source, undefined, most, 'rows');
  const sheet: Sheet = { rows: [], oddCells: [] };
  const rich = richText();
  let row: TableRow = { cells: [], line: 0 };
  let cell = { column: -1, type: 'n', style: 0, value: '', formula: '' };

  function shown(): string {
    const { column, type, style, value, formula } = cell;
    const odd = (what: string): unknown => sheet.oddCells.push({ line: row.line, column, what });
    if (type === 's') return value ? (shared.strings[Number(value)] ?? '') : '';
    if (type === 'inlineStr') return rich.take();
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'e') {
      odd(`a cell holds the error ${quote(value)}, and is read as empty`);
      return '';
    }
    // A program that writes "=1+1" makes a formula of it, which no spreadsheet has yet worked out.
    if (!value && formula && type !== 'str') return `=${formula}`;
    if (type !== 'n' || !value) return unescapeCharacters(value);
    if (shared.disguises[style])
      odd(`a cell shown as a date, a time or the like is read as the number ${Number(value)}`);
    // 1.1 is stored as 1.1000000000000001.
    return /^-?\d+$/.test(value) ? value : String(Number(value));
  }

  await walkXml(input, {
    open(tag, { r, t = 'n', s }) {
      rich.open(tag);
      if (tag === 'row') [row, cell.column] = [{ cells: [], line: Number(r) || row.line + 1 }, -1];
      if (tag === 'c')
        cell = { column: r ? columnOf(r) : cell.column + 1, type: t, style: Number(s), value: '', formula: '' };
    },
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'v') cell.value = text;
      else if (tag === 'f') cell.formula = text;
      else if (tag === 'c') {
        const content = shown().trim();
        // The gap before a far cell takes memory too.
        shared.cells += content ? Math.max(1, cell.column + 1 - row.cells.length) : 0;
        if (shared.cells > MAX_VALUES) throw pastLimit(source, row.line, MAX_VALUES, 'cells');
        if (!content) return;
        while (row.cells.length < cell.column) row.cells.push('');
        row.cells[cell.column] = content;
      } else if (tag === 'row' && row.cells.length > 0 && sheet.rows.push(row) > most + 1) {
        throw pastLimit(source, undefined, most, 'rows');
      }
    },
  });
  return sheet;
}

/** "C7" gives 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return Math.max(0, column - 1);
}

/** Joins the runs of a text, without the phonetic guide (`rPh`) that Japanese ones carry. */
function richText(): { open(tag: string): void; close(tag: string, text: string): void; take(): string } {
  let [joined, phonetic] = ['', false];
  return {
    open(tag) {
      if (tag === 'rPh') phonetic = true;
    },
    close(tag, text) {
      if (tag === 'rPh') phonetic = false;
      if (tag === 't' && !phonetic) joined += text;
    },
    take() {
      const text = unescapeCharacters(joined);
      joined = '';
      return text;
    },
  };
}

/** What XML cannot hold is written as _x000D_. */
function unescapeCharacters(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}
