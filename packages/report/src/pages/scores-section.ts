import * as Plot from '@observablehq/plot';
import { type Chart, COLOURS, chart } from './chart.ts';
import type { Evaluation, ScoredRow } from './evaluation.ts';
import { count, ratePercent } from './format.ts';
import { centralRange, histogram, type Range } from './histogram.ts';
import { type Content, html } from './html.ts';

interface Group {
  name: string;
  colour: string;
  rows: ScoredRow[];
}

export function scoresSection({ scored, rate }: Evaluation): Content {
  if (scored.length === 0) return false;
  const groups: Group[] = [
    { name: 'In scope', colour: COLOURS.inScope, rows: scored.filter((row) => row.truth !== null) },
    { name: 'Out of scope', colour: COLOURS.outOfScope, rows: scored.filter((row) => row.truth === null) },
  ].filter(({ rows }) => rows.length > 0);
  const valuesOf = (field: 'oodScore' | 'familiarity'): Parameters<typeof histograms>[0] =>
    groups.map(({ name, colour, rows }) => ({
      name: `${name} (${count(rows.length)})`,
      colour,
      values: rows.map((row) => row[field]),
    }));
  const range = centralRange(groups.map(({ rows }) => rows.map((row) => row.oodScore)));
  const cut = scored.reduce((low, row) => (row.reason === 'unfamiliar' ? Math.min(low, row.oodScore) : low), Infinity);
  const scoreBins = Math.max(10, Math.min(40, Math.round(Math.sqrt(scored.length))));
  const scoreChart = chart({
    ...histograms(valuesOf('oodScore'), range, scoreBins),
    caption: 'The method’s score',
    x: { domain: range, label: 'Score (higher is more out of scope)' },
    marker: range[0] <= cut && cut <= range[1] ? { at: cut, label: 'cut-off' } : undefined,
  });
  const familiarityChart = chart({
    ...histograms(valuesOf('familiarity'), [0, 1], scored.length < 400 ? 10 : 20),
    caption: 'Familiarity',
    x: { domain: [0, 1], label: 'Familiarity (lower is more out of scope)' },
    marker: rate === undefined ? undefined : { at: rate, label: `rate ${ratePercent(rate)}` },
  });
  return html`<h2>Scores</h2>
<p>Bars show the share of each group’s rows, with outliers in the end bars. The less the groups overlap, the better.
Valid requests that are like the calibration texts spread evenly over familiarity; if they pile up on the left, more are
turned away than the rate allows.</p>
<div class="pair">${scoreChart}${familiarityChart}</div>`;
}

export function histograms(
  groups: readonly { name: string; colour: string; values: readonly number[] }[],
  range: Range,
  bins: number,
): Pick<Chart, 'legend' | 'y' | 'marks'> {
  const marks = groups.map(({ values, colour }) =>
    Plot.rectY(
      histogram(values, range, bins).filter(({ share }) => share > 0),
      { x1: 'from', x2: 'to', y: 'share', fill: colour, fillOpacity: 0.4, stroke: colour, strokeWidth: 0.75 },
    ),
  );
  return { legend: [...groups], y: { nice: true }, marks: [...marks, Plot.ruleY([0])] };
}
