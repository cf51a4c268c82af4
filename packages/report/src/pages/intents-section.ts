import type { LabelMetrics } from '@ood/metrics';
import { percent } from '../percent.ts';
import { count } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { intentLink } from './intent-link.ts';
import { type Mistakes, weakestFirst } from './mistakes.ts';

const UNFOLDED = 15;

export function intentsSection(intents: readonly LabelMetrics[], mistakes: Mistakes): Content {
  const tested = weakestFirst(intents).filter(({ support }) => support > 0);
  if (tested.length === 0) return false;
  const columns: Column<LabelMetrics>[] = [
    { heading: 'Intent', cell: ({ label }) => intentLink(label, mistakes) },
    { heading: 'Rows', kind: 'number', cell: ({ support }) => count(support) },
    { heading: 'Precision', kind: 'number', cell: ({ precision }) => percent(precision) },
    { heading: 'Recall', kind: 'number', cell: ({ recall }) => percent(recall) },
    { heading: 'F1', kind: 'number', cell: ({ f1 }) => percent(f1) },
  ];
  const untested = intents.length - tested.length;
  const rest = tested.slice(UNFOLDED);
  return html`<p>Precision is the share of an intent’s answers that were right. Recall is the share of its rows that it got.
F1 is high only where both are. Follow an intent’s name to its mistakes.</p>
${untested > 0 && html`<p>Not listed, and left out of the mean F1: ${count(untested, 'intent')} with no rows in this file.</p>`}
${htmlTable({ caption: 'Weakest first', columns, rows: tested.slice(0, UNFOLDED) })}
${rest.length > 0 && html`<details><summary>${count(rest.length, 'more intent')}</summary>${htmlTable({ caption: 'The rest', columns, rows: rest })}</details>`}`;
}
