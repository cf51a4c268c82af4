import type { Table } from './format-table.ts';
import { plainText } from './plain-text.ts';

const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '±': '$\\pm$',
  // After the end of a row, these two would be read as its options.
  '[': '{[}',
  '*': '{*}',
};

const latexText = (text: string): string =>
  plainText(text).replace(/[\\~^<>|±[*&%$#_{}]/g, (character) => COMMANDS[character] ?? `\\${character}`);

/**
 * A LaTeX table that needs no package. Every cell is set as text.
 *
 * @example
 * formatLatex({ caption: 'ROSTD', header: ['Method', 'AUROC'], rows: [['msp', '92.1 ± 0.3']], align: ['left', 'right'] });
 */
export function formatLatex({ caption, header, rows, align = [] }: Table & { caption: string }): string {
  const line = (cells: readonly string[]): string =>
    `${header.map((_, column) => latexText(cells[column] ?? '')).join(' & ')} \\\\`;
  return [
    '\\begin{table}',
    '\\centering',
    `\\caption{${latexText(caption)}}`,
    `\\begin{tabular}{${header.map((_, column) => (align[column] === 'right' ? 'r' : 'l')).join('')}}`,
    ...['\\hline', line(header), '\\hline', ...rows.map(line), '\\hline'],
    '\\end{tabular}',
    '\\end{table}',
  ].join('\n');
}
