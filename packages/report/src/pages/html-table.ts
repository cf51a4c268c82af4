import { type Content, type Html, html } from './html.ts';

export interface Column<Row> {
  heading: string;
  /** Numbers go to the right, a name stays on one line, and a user's text gets the most room. */
  kind?: 'number' | 'name' | 'text';
  cell: (row: Row) => Content;
}

export interface HtmlTable<Row> {
  caption: string;
  /** `false` stands for a column that does not apply. */
  columns: readonly (Column<Row> | false)[];
  rows: readonly Row[];
  isCurrent?: (row: Row) => boolean;
}

/**
 * A table that fits any screen. One with users' texts wraps. Any other scrolls sideways by itself, by keyboard too, with
 * its first column in view.
 */
export function htmlTable<Row>({ caption, columns, rows, isCurrent }: HtmlTable<Row>): Html {
  const shown = columns.filter((column) => column !== false);
  const classOf = ({ kind }: Column<Row>): Content => kind && html` class="${kind}"`;
  const headings = shown.map((column) => html`<th scope="col"${classOf(column)}>${column.heading}</th>`);
  const lines = rows.map((row) => {
    const cells = shown.map((column) => html`<td${classOf(column)}>${column.cell(row)}</td>`);
    return html`<tr${isCurrent?.(row) && html` aria-current="true"`}>${cells}</tr>\n`;
  });
  const table = html`<table aria-label="${caption}"><thead><tr>${headings}</tr></thead><tbody>\n${lines}</tbody></table>`;
  const wraps = shown.some(({ kind }) => kind === 'text');
  return html`<figure><figcaption>${caption}</figcaption>
${wraps ? table : html`<div class="scroll" tabindex="0" role="group" aria-label="${caption}">${table}</div>`}</figure>`;
}
