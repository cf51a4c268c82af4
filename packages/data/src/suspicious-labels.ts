import { hasGivenColumns } from './columns.ts';
import { problem, quote, warn } from './messages.ts';
import type { FileRow, Source } from './row.ts';

/** Labels repeat and texts do not. Where neither repeats, labels are the ones with no spaces. */
export function checkForSwap(rows: readonly FileRow[], source: Source): void {
  const [texts, labels] = [tally(rows, 'text'), tally(rows, 'label')];
  const isSentence = (cell: string): boolean => cell.includes(' ');
  const sentences = (cells: Map<string, number>): number => [...cells.keys()].filter(isSentence).length / cells.size;
  const repeats = rows.length >= 4 && texts.size * 2 <= labels.size;
  if (repeats || (labels.size >= Math.max(2, texts.size) && sentences(texts) === 0 && sentences(labels) > 0.5)) {
    const [{ text, label, file, line }] = rows;
    const unnamed = source.header === false && !hasGivenColumns(source);
    const message =
      `the columns look swapped: ${quote(text)} is read as a text, and ${quote(label)} as its label. ` +
      (unnamed
        ? 'If so, give --text-column 2 --label-column 1; if not, --text-column 1.'
        : 'If so, name them with --text-column and --label-column.');
    if (unnamed && repeats) throw problem({ file }, line, message);
    warn({ ...source, file }, line, message);
    return;
  }
  const [first, ...more] = rows.filter(
    ({ text, label }) => (labels.get(text) ?? 0) > 1 && labels.get(label) === 1 && isSentence(label),
  );
  if (!first) return;
  const also = more.length > 0 ? `, as in ${more.length} more` : '';
  const message = `text and label look swapped in this row${also}: ${quote(first.text)} is a label elsewhere.`;
  warn({ ...source, file: first.file }, first.line, message);
}

function tally(rows: readonly FileRow[], cell: 'text' | 'label'): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) counts.set(row[cell], (counts.get(row[cell]) ?? 0) + 1);
  return counts;
}
