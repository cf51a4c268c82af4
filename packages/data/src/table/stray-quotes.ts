import { problem, warn } from '../messages.ts';
import type { Source } from '../row.ts';
import type { Layout } from './table-layout.ts';
import type { TableRow } from './table-parser.ts';

const MOST_WARNINGS = 5;

/** Such as `set_alarm` or `Set alarm`, directly after the delimiter. In prose, a space follows a comma. */
const LIKE_A_LABEL = /^\p{L}[\p{L}\p{N}_./-]*( \p{L}+){0,2}$|^ \p{L}+[_./][\p{L}\p{N}_./]*\p{L}$/u;

/**
 * Two stray quotes make one cell of the rows between them, and that is valid CSV. Makes the check of a row that runs over
 * several lines. It stops where most of them are examples of their own, and warns where some might be.
 */
export function strayQuoteCheck(labels: ReadonlySet<string>, source: Source): (row: TableRow, layout: Layout) => void {
  let warnings = 0;
  return ({ lines = [], line }, { columns, width, dialect: { delimiter } }) => {
    // Whoever quotes the next cell too means the quotes. Our own tables are written so.
    if (width < 2 || [lines[0], lines[lines.length - 1]].some((end) => end.includes(`"${delimiter}"`))) return;
    const filled = lines.filter((content) => content.trim());
    const inLabelsPlace = filled
      .map((content) => content.split(delimiter))
      .filter((cells) => cells.length >= width)
      .map((cells) => cells[source.labelled ? columns.label : width - 1].replaceAll('"', '').trimEnd());
    const counts = new Map<string, number>();
    for (const cell of inLabelsPlace) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    const isLabel = (cell: string): boolean =>
      labels.has(cell.trim()) || LIKE_A_LABEL.test(cell) || ((source.sheet || cell !== '') && counts.get(cell) !== 1);

    const message =
      `a quote here makes one row of lines ${line} to ${line + lines.length - 1}, which look like rows of their own. ` +
      'If they are, delete it and the quote that closes it. If they are one text, put quotes around every cell of its row.';
    if (source.labelled && inLabelsPlace.filter(isLabel).length * 2 > filled.length)
      throw problem(source, line, message);
    const doubtful = inLabelsPlace.filter((cell) => /^\S/.test(cell) || labels.has(cell.trim()));
    if (doubtful.length > 1 && ++warnings <= MOST_WARNINGS) warn(source, line, message);
  };
}
