import * as Plot from '@observablehq/plot';
import { type Chart, COLOURS, chart } from './chart.ts';
import type { PageFacts } from './evaluation-input.ts';
import { count, ratePercent } from './format.ts';
import { centralRange, histogram, type Range } from './histogram.ts';
import { type Content, html } from './html.ts';
import { isRejectedAnyway } from './trade-off.ts';

interface Group {
  name: string;
  colour: string;
  values: readonly number[];
}

export function scoresSection({ rows, rate }: PageFacts): Content {
  const groupsOf = (field: 'oodScore' | 'familiarity'): Group[] =>
    [
      { name: 'In scope', colour: COLOURS.inScope, among: rows.filter(({ truth }) => truth !== null) },
      { name: 'Out of scope', colour: COLOURS.outOfScope, among: rows.filter(({ truth }) => truth === null) },
    ].flatMap(({ name, colour, among }) => {
      const values = among.flatMap((row) => row[field] ?? []);
      return values.length > 0 ? { name: `${name} (${count(values.length)})`, colour, values } : [];
    });
  const [scores, familiarities] = [groupsOf('oodScore'), groupsOf('familiarity')];
  if (scores.length === 0) return false;
  const range = centralRange(scores.map(({ values }) => values));
  const cut = rows
    .filter((row) => row.reason === 'unfamiliar' && !isRejectedAnyway(row, rate))
    .reduce((low, { oodScore }) => Math.min(low, oodScore ?? low), Infinity);
  const scoreBins = Math.max(10, Math.min(40, Math.round(Math.sqrt(rows.length))));
  const scoreChart = chart({
    ...histograms(scores, range, scoreBins),
    caption: 'The method’s score',
    x: { domain: range, label: 'Score (higher is more out of scope)' },
    marker: range[0] <= cut && cut <= range[1] ? { at: cut, label: 'cut-off' } : undefined,
  });
  const familiarityChart =
    familiarities.length > 0 &&
    chart({
      ...histograms(familiarities, [0, 1], rows.length < 400 ? 10 : 20),
      caption: 'Familiarity',
      x: { domain: [0, 1], label: 'Familiarity (lower is more out of scope)' },
      marker: rate === undefined ? undefined : { at: rate, label: `rate ${ratePercent(rate)}` },
    });
  return html`<p>Bars show the share of each group’s rows, with outliers in the end bars. The less the groups overlap, the better.
Valid requests that are like the calibration texts spread evenly over familiarity; if they pile up on the left, more are
turned away than the rate allows.</p>
<div class="pair">${scoreChart}${familiarityChart}</div>`;
}

export function histograms(
  groups: readonly Group[],
  range: Range,
  bins: number,
): Pick<Chart, 'legend' | 'y' | 'marks'> {
  const marks = groups.map(({ values, colour }) =>
    Plot.rectY(
      histogram(values, range, bins).filter(({ share }) => share > 0),
      { x1: 'from', x2: 'to', y: 'share', fill: colour, fillOpacity: 0.4, stroke: colour, strokeWidth: 0.75 },
    ),
  );
  return {
    legend: [...groups],
    y: { nice: true, label: 'Share of the group’s rows' },
    marks: [...marks, Plot.ruleY([0])],
  };
}
