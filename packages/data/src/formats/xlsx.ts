import { posix } from 'node:path';
import { candidates, NotExamples } from '../columns.ts';
import type { Folder } from '../input.ts';
import { quoteAll, warn } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { findSheetLayout, HEAD_LINES } from '../table/table-layout.ts';
import { rowReader } from '../table/table-rows.ts';
import { readSharedParts, readSheet, type Sheet } from './xlsx-cells.ts';
import { walkXml } from './xml.ts';

// Libraries unzip the workbook and parse its XML, but the cells are read here, to keep the limits on size.
// read-excel-file 9 has none: it fills in the gap before a far cell, so a file of 612 bytes exhausts the heap. Nor does it
// tell which sheets are hidden. The npm releases of exceljs and SheetJS are no longer kept up.

const TESTS = /^test(s|ing)?([ _-]?(set|data))?$/i;
const VALIDATION = /^(dev|val|valid|validation)([ _-]?(set|data))?$/i;

type NamedSheet = Sheet & { name: string };

/** Every visible sheet that holds examples, or else the first with anything in it. */
export async function* read(workbook: Folder, source: Source): Batches {
  const shared = await readSharedParts(workbook);
  const sheets: NamedSheet[] = [];
  const names: string[] = [];
  for (const { name, path, hidden } of await listSheets(workbook)) {
    const sheet = await readSheet(hidden ? undefined : workbook.get(path), shared, source);
    if (sheet.rows.length > 0) sheets.push({ ...sheet, name });
    if (sheet.rows.length > 0 || hidden) names.push(name);
  }
  const tables = sheets.filter((sheet) => !VALIDATION.test(sheet.name) && holdsExamples(sheet, source));
  const chosen = tables.length > 0 ? tables : sheets.slice(0, 1);
  const others = names.filter((name) => !chosen.some((sheet) => sheet.name === name));
  if (others.length > 0)
    warn(source, undefined, `skipped the sheets ${quoteAll(others)}. To read one, save it as a file of its own.`);

  if (chosen.length === 1) yield rowsOf(chosen[0], source);
  else for (const sheet of chosen) yield rowsOfOneAmongSeveral(sheet, source);
}

/** It names a column of texts, or has sentences beside a column that repeats itself, as labels do. */
function holdsExamples({ rows }: Sheet, source: Source): boolean {
  const head = rows.slice(0, HEAD_LINES).map(({ cells }) => cells);
  const byName = { textColumn: /^\d+$/.test(source.textColumn ?? '') ? undefined : source.textColumn };
  if (head.some((cells) => candidates(cells, 'text', byName).length > 0)) return true;
  const width = Math.max(...head.map((cells) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => head.map((cells) => cells[index]).filter(Boolean));
  const repeats = (column: string[]): boolean =>
    new Set(column).size < column.length && column.some((cell) => Number.isNaN(Number(cell)));
  const isProse = (column: string[]): boolean => column.filter((cell) => cell.includes(' ')).length * 2 > head.length;
  return columns.some((labels) => repeats(labels) && columns.some((texts) => texts !== labels && isProse(texts)));
}

function rowsOfOneAmongSeveral(sheet: NamedSheet, source: Source): FileRow[] {
  try {
    const rows = rowsOf(sheet, { ...source, file: `${source.file}/${sheet.name}` });
    return TESTS.test(sheet.name) ? rows.map((row) => ({ ...row, test: true })) : rows;
  } catch (error) {
    if (error instanceof NotExamples) error.message += ' Give every sheet the same header, or hide this one.';
    throw error;
  }
}

function rowsOf(sheet: Sheet, source: Source): FileRow[] {
  const layout = findSheetLayout(sheet.rows, source);
  if (!layout) return [];
  const [odd, ...more] = sheet.oddCells.filter(
    ({ column }) => column === layout.columns.text || column === layout.columns.label,
  );
  if (odd)
    warn(
      source,
      odd.line,
      `${odd.what}${more.length > 0 ? ` (${more.length} more are odd)` : ''}. Format the column as text, and type it again.`,
    );
  return rowReader(layout, source)(sheet.rows);
}

interface ListedSheet {
  name: string;
  path: string;
  hidden: boolean;
}

async function listSheets(workbook: Folder): Promise<ListedSheet[]> {
  const paths = new Map<string, string>();
  await walkXml(workbook.get('xl/_rels/workbook.xml.rels'), {
    open(tag, { Id, Target }) {
      if (tag === 'Relationship' && Target) paths.set(Id, posix.resolve('/xl', Target).slice(1));
    },
  });
  // By path, so that no part is read twice.
  const sheets = new Map<string, ListedSheet>();
  await walkXml(workbook.get('xl/workbook.xml'), {
    open(tag, attributes) {
      if (tag !== 'sheet') return;
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      const path = paths.get(id ?? '') ?? '';
      sheets.set(path, { name: attributes.name ?? '', path, hidden: /hidden/i.test(attributes.state ?? '') });
    },
  });
  return [...sheets.values()];
}
