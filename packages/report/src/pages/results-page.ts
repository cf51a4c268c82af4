import { formatLatex } from '../format-latex.ts';
import { formatTable } from '../format-table.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { curveCharts, ratioCharts, timeChart } from './method-charts.ts';
import { methodMistakes } from './method-mistakes.ts';
import { pageShell } from './page-shell.ts';
import type { RankedMethod, Section } from './section.ts';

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
  const links = sections.map((section, index) => html`<li><a href="#part-${String(index)}">${section.title}</a></li>`);
  const parts = sections.map(
    (section, index) => html`<h2 id="part-${String(index)}">${section.title}</h2>
${rankedTable(section.table)}${leads(section)}
<div class="pair">${curveCharts(section)}${timeChart(section)}</div>
${ratioCharts(section)}${methodMistakes(section)}`,
  );
  return pageShell(title, [
    paragraphs,
    sections.length > 1 && html`<nav><ul class="legend">${links}</ul></nav>`,
    parts,
  ]);
}

function rankedTable(table: Section['table']): Content {
  const { caption, header, rows } = table;
  const columns = header.map(
    (heading, index): Column<readonly string[]> => ({
      heading,
      kind: rows.every((row) => FIGURE.test(row[index] ?? '')) ? 'number' : 'name',
      cell: (row) => row[index],
    }),
  );
  const link = (name: string, file: string, text: string): Content =>
    html`<a download="${file}" href="data:text/plain;base64,${Buffer.from(`${text}\n`).toString('base64')}">${name}</a>`;
  return html`${htmlTable({ caption, columns, rows })}
<p class="muted">Save as ${link('Markdown', 'table.md', formatTable(table))} or ${link('LaTeX', 'table.tex', formatLatex(table))}.</p>`;
}

function leads({ methods, rankedBy }: Section): Content {
  type Compared = RankedMethod & Required<Pick<RankedMethod, 'behind'>>;
  const rows = methods.filter((method): method is Compared => method.behind !== undefined);
  if (methods.length < 2) return false;
  if (rows.length === 0) return html`<p>With one seed, a real lead cannot be told from noise. Run two or more.</p>`;
  const figure = (value: number): string => value.toFixed(1).replace('-', '−');
  return htmlTable<Compared>({
    caption: `The lead of ${methods[0].name} in ${rankedBy}, paired by seed. It is real where its 95% interval leaves out 0.`,
    rows,
    columns: [
      { heading: 'Over', kind: 'name', cell: ({ name }) => name },
      { heading: 'Lead', kind: 'number', cell: ({ behind }) => figure(behind.mean) },
      { heading: 'Interval', kind: 'number', cell: ({ behind }) => `${figure(behind.low)} to ${figure(behind.high)}` },
      { heading: 'Seeds', kind: 'number', cell: ({ behind }) => String(behind.seeds) },
      { heading: 'Verdict', kind: 'name', cell: ({ behind }) => (behind.low > 0 ? 'real' : 'unsure') },
    ],
  });
}
