import { html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { pageShell } from './page-shell.ts';

export interface ResultsPageInput {
  title: string;
  /** Each line becomes a paragraph. */
  note?: string;
  tables: readonly { caption: string; header: readonly string[]; rows: readonly (readonly string[])[] }[];
}

/** A figure such as "97.6 ± 0.2 (98.2)", or a blank where one does not apply. */
const FIGURE = /^[\d\s.,%±()+\-−–—]*$/;

/**
 * A self-contained HTML page of tables. Columns of figures are aligned to the right.
 *
 * @example
 * resultsPage({ title: 'quick', tables: [{ caption: 'sample', header: ['Method', 'AUROC'], rows: [['msp', '92.1']] }] });
 */
export function resultsPage({ title, note = '', tables }: ResultsPageInput): string {
  const paragraphs = note
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => html`<p class="muted">${line}</p>`);
  const figures = tables.map(({ caption, header, rows }) => {
    const columns = header.map(
      (heading, index): Column<readonly string[]> => ({
        heading,
        kind: rows.every((row) => FIGURE.test(row[index] ?? '')) ? 'number' : 'name',
        cell: (row) => row[index],
      }),
    );
    return htmlTable({ caption, columns, rows });
  });
  return pageShell(title, [paragraphs, figures]);
}
