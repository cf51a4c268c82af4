import { posix } from 'node:path';
import { isHeader } from '../columns.ts';
import type { Folder } from '../input.ts';
import { quote, quoteAll, warn } from '../messages.ts';
import type { Batches, Source } from '../row.ts';
import { findSheetLayout, HEAD_LINES } from '../table/table-layout.ts';
import { rowReader } from '../table/table-rows.ts';
import { readSharedParts, readSheet, type Sheet } from './xlsx-cells.ts';
import { walkXml } from './xml.ts';

/** A workbook's first visible sheet that names the columns, or else its first with anything in it. */
export async function* read(workbook: Folder, source: Source): Batches {
  const shared = await readSharedParts(workbook);
  const sheets: (Sheet & { name: string })[] = [];
  const names: string[] = [];
  for (const { name, path, hidden } of await listSheets(workbook)) {
    const sheet = await readSheet(hidden ? undefined : workbook.get(path), shared, source);
    if (sheet.rows.length > 0) sheets.push({ ...sheet, name });
    if (sheet.rows.length > 0 || hidden) names.push(name);
  }
  const hasHeader = ({ rows }: Sheet): boolean =>
    rows.slice(0, HEAD_LINES).some(({ cells }) => isHeader(cells, source));
  // A sheet of tests often stands beside the examples.
  const fits = ({ name }: { name: string }): boolean => /^test(s|ing)?$/i.test(name) === (source.purpose === 'test');
  const tables = sheets.filter(hasHeader);
  const sheet = tables.find(fits) ?? tables[0] ?? sheets[0];
  if (!sheet) return;
  const others = names.filter((name) => name !== sheet.name);
  if (others.length > 0)
    warn(
      source,
      undefined,
      `read the sheet ${quote(sheet.name)}, and not ${quoteAll(others)}. To read another, save it as a file of its own.`,
    );

  const layout = findSheetLayout(sheet.rows, source);
  if (!layout) return;
  const [odd, ...more] = sheet.oddCells.filter(
    ({ column }) => column === layout.columns.text || column === layout.columns.label,
  );
  if (odd)
    warn(
      source,
      odd.line,
      `${odd.what}${more.length > 0 ? ` (${more.length} more are odd)` : ''}. Format the column as text, and type it again.`,
    );
  yield rowReader(layout, source)(sheet.rows);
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
