import * as Plot from '@observablehq/plot';
import { percent } from '../percent.ts';
import { COLOURS, chart } from './chart.ts';
import type { PageFacts } from './evaluation-input.ts';
import { count, ratePercent } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { isRejectedAnyway, TABLE_RATES, type TradeOff, tradeOffAt, tradeOffRates } from './trade-off.ts';

const CURVES = [
  { field: 'falseReject', name: 'Valid requests turned away', colour: COLOURS.inScope },
  { field: 'recallOpen', name: 'Out-of-scope caught', colour: COLOURS.outOfScope },
  { field: 'accuracy', name: 'Accuracy', colour: COLOURS.ink },
] as const;

export function tradeOffSection(facts: PageFacts): Content {
  const { rows, inScope, rate } = facts;
  if (rows.every(({ oodScore }) => oodScore === null)) return false;
  if (rows.every(({ familiarity }) => familiarity === null)) {
    return html`<p>The model had too few examples to tell what a false-reject rate would do. Add examples, or set the rate
from real traffic with <code>ood calibrate</code>.</p>`;
  }
  const widest = (rate ?? 0) > 0.5 ? 1 : 0.5;
  const curve = tradeOffRates(rate).map((each) => tradeOffAt(facts, each));
  const series = CURVES.filter(({ field }) => curve[0][field] !== undefined);
  const promised = inScope > 0 ? [{ name: 'What the rate allows', colour: COLOURS.muted, dashed: true }] : [];
  const picture = chart({
    caption: 'At each false-reject rate',
    legend: [...series, ...promised],
    x: { domain: [0, widest], label: 'False-reject rate', tickFormat: ratePercent },
    y: { domain: [0, 1], label: 'Share of rows' },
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
    rows: curve.filter((row) => row.rate === rate || TABLE_RATES.includes(row.rate)),
    isCurrent: (row) => row.rate === rate,
    columns: [
      { heading: 'Rate', kind: 'name', cell: (row) => [ratePercent(row.rate), row.rate === rate && ' (current)'] },
      ...series.map(
        ({ field, name }): Column<TradeOff> => ({ heading: name, kind: 'number', cell: (row) => percent(row[field]) }),
      ),
    ],
  });
  const held = rows.filter((row) => isRejectedAnyway(row, rate)).length;
  const notes = [
    rate === undefined &&
      'The model’s answers followed a rule of its own, such as a learned boundary, so no rate is marked as current.',
    held > 0 && `Rejected for another reason than the rate, and so at every rate here: ${count(held, 'text')}.`,
    held > 0 &&
      rows.some(({ rejectedFrom }) => rejectedFrom === undefined) &&
      'At a lower rate, such a reason may also catch some that are now unfamiliar.',
  ];
  return html`<p>A higher <code>--false-reject</code> rate catches more out-of-scope texts and turns away more valid requests. If it turns
away more than it allows, set it from real traffic with <code>ood calibrate</code>.</p>
${notes.map((note) => note && html`<p>${note}</p>`)}
<div class="pair">${picture}${table}</div>`;
}
