import stringWidth from 'string-width';
import { plainText } from './plain-text.ts';

export interface Table {
  header: readonly string[];
  /** A short row is filled with empty cells. */
  rows: readonly (readonly string[])[];
  /** For each column; left by default. */
  align?: readonly ('left' | 'right')[];
}

/**
 * A table that lines up in a terminal and is also valid Markdown. It has no final line break.
 *
 * @example
 * console.log(formatTable({ header: ['Method', 'AUROC'], rows: [['msp', '92.1']], align: ['left', 'right'] }));
 * // | Method | AUROC |
 * // | ------ | ----: |
 * // | msp    |  92.1 |
 */
export function formatTable({ header, rows, align = [] }: Table): string {
  const lines = [header, ...rows].map((cells) => cells.map(markdownCell));
  // Three dashes is the shortest rule that every Markdown reader accepts.
  const widths: number[] = [];
  for (const cells of lines) {
    for (const [column, cell] of cells.entries()) widths[column] = Math.max(widths[column] ?? 3, stringWidth(cell));
  }
  const rule = widths.map((width, column) => (align[column] === 'right' ? ':' : '-').padStart(width, '-'));
  const format = (cells: string[]): string => {
    const padded = widths.map((width, column) => {
      const cell = cells[column] ?? '';
      const padding = ' '.repeat(width - stringWidth(cell));
      return align[column] === 'right' ? padding + cell : cell + padding;
    });
    return `| ${padded.join(' | ')} |`;
  };
  return [lines[0], rule, ...lines.slice(1)].map(format).join('\n');
}

/** Backslashes before a bar are doubled, or they would undo its escape. */
function markdownCell(text: string): string {
  return plainText(text).replace(/\\+\|?|\|/g, (run) => (run.endsWith('|') ? run.replace(/./g, '\\$&') : run));
}
