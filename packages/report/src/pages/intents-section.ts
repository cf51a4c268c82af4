import type { LabelMetrics } from '@ood/metrics';
import { count, intentName, percent } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';

const UNFOLDED = 15;

const COLUMNS: Column<LabelMetrics>[] = [
  { heading: 'Intent', cell: ({ label }) => intentName(label) },
  { heading: 'Rows', kind: 'number', cell: ({ support }) => count(support) },
  { heading: 'Precision', kind: 'number', cell: ({ precision }) => percent(precision) },
  { heading: 'Recall', kind: 'number', cell: ({ recall }) => percent(recall) },
  { heading: 'F1', kind: 'number', cell: ({ f1 }) => percent(f1) },
];

export function intentsSection(perLabel: readonly LabelMetrics[]): Content {
  const tested = perLabel.filter(({ support }) => support > 0).sort((a, b) => a.f1 - b.f1 || b.support - a.support);
  if (tested.length === 0) return false;
  const untested = perLabel.length - tested.length;
  const rest = tested.slice(UNFOLDED);
  return html`<h2>Intents</h2>
<p>Precision is the share of an intent’s answers that were right. Recall is the share of its rows that it got.</p>
${untested > 0 && html`<p>Not listed: ${count(untested, 'intent')} with no rows here, counted as 0 in the mean F1.</p>`}
${htmlTable({ caption: 'Weakest first', columns: COLUMNS, rows: tested.slice(0, UNFOLDED) })}
${rest.length > 0 && html`<details><summary>${count(rest.length, 'more intent')}</summary>${htmlTable({ caption: 'The rest', columns: COLUMNS, rows: rest })}</details>`}`;
}
