import { decodeWholeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_MARKUP_MB, MAX_ROWS, pastLimit } from '../limits.ts';
import { problem, warn } from '../messages.ts';
import { MARKDOWN_RULE } from '../recognise.ts';
import type { Batches, Source } from '../row.ts';
import { filledLines, type NumberedLine } from '../split-lines.ts';
import { filledLength, findSheetLayout } from '../table/table-layout.ts';
import type { TableRow } from '../table/table-parser.ts';
import { rowReader } from '../table/table-rows.ts';

/** The tables of a Markdown file, each by its own header. */
export async function* read(input: Input, source: Source): Batches {
  const tables: TableRow[][] = [];
  let table: TableRow[] | undefined;
  let above: NumberedLine | undefined;
  let count = 0;
  for (const next of filledLines(await decodeWholeFile(input, MAX_MARKUP_MB), source)) {
    const { content, line } = next;
    if (above && MARKDOWN_RULE.test(content)) {
      // The header of a second table looked like one more row of the first.
      if (table?.at(-1)?.line === above.line) table.pop();
      table = [toRow(above)];
      tables.push(table);
    } else if (table && content.includes('|')) {
      if (++count > MAX_ROWS) throw pastLimit(source, line, MAX_ROWS, 'examples');
      table.push(toRow(next));
    } else if (table && above?.line === line - 1 && above.content.includes('|') && !content.startsWith('#')) {
      warn(source, line, 'skipped this line, since it has no "|".');
    }
    above = next;
  }

  for (const all of tables) {
    // A Markdown table must have a header, even where it has no names to give.
    const rows = all.slice(source.header === false ? 1 : 0).filter(({ cells }) => cells.some(Boolean));
    const wide = rows.find(({ cells }) => filledLength(cells) > all[0].cells.length);
    if (wide) throw problem(source, wide.line, 'more cells than the header has. Write a "|" in a text as "\\|".');
    const layout = findSheetLayout(rows, source);
    if (layout) yield rowReader(layout, source)(rows);
  }
}

function toRow({ content, line }: NumberedLine): TableRow {
  const cells = content.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
  const plain = (cell: string): string =>
    cell
      .trim()
      .replace(/^(`|\*\*)([^`*]+)\1$/, '$2')
      .replace(/\\([|_*`])/g, '$1');
  return { cells: cells.map(plain), line };
}
