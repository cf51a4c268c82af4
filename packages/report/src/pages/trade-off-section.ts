import * as Plot from '@observablehq/plot';
import { COLOURS, chart } from './chart.ts';
import type { Evaluation } from './evaluation.ts';
import { percent, ratePercent } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { type TradeOff, tradeOffAt } from './trade-off.ts';

const TABLE_RATES = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

const SERIES = [
  { field: 'turnedAway', name: 'Valid requests turned away', colour: COLOURS.inScope },
  { field: 'caught', name: 'Out-of-scope caught', colour: COLOURS.outOfScope },
  { field: 'accuracy', name: 'Accuracy', colour: COLOURS.ink },
] as const;

export function tradeOffSection({ rows, scored, inScope, rate }: Evaluation): Content {
  if (scored.length === 0) return false;
  const replay = (rates: number[]): TradeOff[] =>
    [...new Set([...rates, rate ?? 0])].sort((a, b) => a - b).map((each) => tradeOffAt(rows, each));
  const widest = (rate ?? 0) > 0.5 ? 1 : 0.5;
  const curve = replay(Array.from({ length: 101 }, (_, step) => (step * widest) / 100));
  const series = SERIES.filter(({ field }) => curve[0][field] !== undefined);
  const promised = inScope > 0 ? [{ name: 'What the rate allows', colour: COLOURS.muted, dashed: true }] : [];
  const picture = chart({
    caption: 'At each false-reject rate',
    legend: [...series, ...promised],
    x: { domain: [0, widest], label: 'False-reject rate', tickFormat: ratePercent },
    y: { domain: [0, 1] },
    marks: [
      ...promised.map(({ colour }) =>
        Plot.line(curve, { x: 'rate', y: 'rate', stroke: colour, strokeDasharray: '6 4' }),
      ),
      ...series.map(({ field, colour }) => Plot.line(curve, { x: 'rate', y: field, stroke: colour, strokeWidth: 2 })),
    ],
    marker: rate === undefined ? undefined : { at: rate, label: 'current' },
  });
  const table = htmlTable<TradeOff>({
    caption: 'At some common rates',
    rows: replay(TABLE_RATES),
    isCurrent: (row) => row.rate === rate,
    columns: [
      { heading: 'Rate', kind: 'name', cell: (row) => [ratePercent(row.rate), row.rate === rate && ' (current)'] },
      ...series.map(
        ({ field, name }): Column<TradeOff> => ({ heading: name, kind: 'number', cell: (row) => percent(row[field]) }),
      ),
    ],
  });
  const notes = [
    rate === undefined &&
      'The model’s answers followed a rule of its own, such as a learned boundary, so no rate is marked as current.',
    rows.some((row) => row.reason === 'ambiguous') &&
      'Ambiguous texts stay rejected at every rate. At a lower rate, some that are now unfamiliar may turn out ambiguous too.',
  ];
  return html`<h2>The trade-off</h2>
<p>A higher <code>--false-reject</code> rate catches more out-of-scope texts and turns away more valid requests. If it turns
away more than it allows, set it from real traffic with <code>ood calibrate</code>.</p>
${notes.map((note) => note && html`<p>${note}</p>`)}
<div class="pair">${picture}${table}</div>`;
}
