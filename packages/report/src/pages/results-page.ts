import { formatLatex } from '../format-latex.ts';
import { formatTable } from '../format-table.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { leadsTable } from './leads-table.ts';
import { curveCharts, ratioCharts } from './method-charts.ts';
import { methodMistakes } from './method-mistakes.ts';
import { pageShell } from './page-shell.ts';
import { partsWithContents } from './parts.ts';
import type { Section } from './section.ts';
import { timeChart } from './time-chart.ts';

export interface ResultsPageInput {
  title: string;
  /** Each line becomes a paragraph. */
  note?: string;
  sections: readonly Section[];
}

/** A figure such as "97.6 ± 0.2 (98.2)", or a blank where one does not apply. */
const FIGURE = /^[\d\s.,%±()+\-−–—]*$/;

/**
 * A self-contained HTML page that ranks methods on each dataset, and shows why.
 *
 * @example
 * const table = { caption: 'Test rows', header: ['Method', 'AUROC'], rows: [['msp', '92.1']] };
 * resultsPage({ title: 'quick', sections: [{ title: 'sample', table, rankedBy: 'AUROC', merit: 'AUROC', methods: [] }] });
 */
export function resultsPage({ title, note = '', sections }: ResultsPageInput): string {
  const paragraphs = note
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => html`<p class="muted">${line}</p>`);
  const parts = sections.map((section, index) => ({
    id: `part-${index}`,
    title: section.title,
    body: html`<p>The methods are sorted by ${section.sortedBy ?? section.rankedBy}, the best first.</p>
${rankedTable(section)}${columnMeanings(section, index === 0)}${leadsTable(section)}
<div class="pair">${curveCharts(section)}${timeChart(section)}</div>
${ratioCharts(section)}${methodMistakes(section)}`,
  }));
  return pageShell(title, [paragraphs, partsWithContents(parts)]);
}

function rankedTable({ table, rankedBy, sortedBy = rankedBy }: Section): Content {
  const { caption, header, rows } = table;
  const columns = header.map(
    (heading, index): Column<readonly string[]> => ({
      heading,
      kind: rows.every((row) => FIGURE.test(row[index] ?? '')) ? 'number' : 'name',
      cell: (row) => row[index],
    }),
  );
  // Beside the names, a phone shows only one column.
  const sorted = header.indexOf(sortedBy);
  if (sorted > 1) columns.splice(1, 0, ...columns.splice(sorted, 1));
  const link = (name: string, file: string, text: string): Content =>
    html`<a download="${file}" href="data:text/plain;base64,${Buffer.from(`${text}\n`).toString('base64')}">${name}</a>`;
  return html`${htmlTable({ caption, columns, rows })}
<p class="muted">Save as ${link('Markdown', 'table.md', formatTable(table))} or ${link('LaTeX', 'table.tex', formatLatex(table))}.</p>`;
}

function columnMeanings({ meanings = {} }: Section, isOpen: boolean): Content {
  const terms = Object.entries(meanings).map(([heading, meaning]) => html`<dt>${heading}</dt><dd>${meaning}</dd>`);
  return (
    terms.length > 0 &&
    html`<details${isOpen && html` open`}><summary>What the columns mean</summary><dl class="meanings">${terms}</dl></details>`
  );
}
