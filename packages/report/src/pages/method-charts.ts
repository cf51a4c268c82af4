import * as Plot from '@observablehq/plot';
import { COLOURS, chart } from './chart.ts';
import { ratePercent } from './format.ts';
import { centralRange } from './histogram.ts';
import { type Content, html } from './html.ts';
import { histograms } from './scores-section.ts';
import type { RankedMethod, Section } from './section.ts';

/** More curves than this cannot be told apart. */
const SERIES = 5;
/** A page for a sweep of thousands of variants draws only the best. */
const POINTS = 30;
const RATIOS = 8;

const colourOf = (rank: number): string => (rank < SERIES ? `var(--series-${rank})` : COLOURS.muted);
const shareAxis = (label: string): Plot.ScaleOptions => ({ domain: [0, 1], label, tickFormat: ratePercent });

export function curveCharts({ methods }: Section): Content {
  const drawn = methods.slice(0, SERIES).filter(({ detail }) => detail.roc.length > 0);
  if (drawn.length === 0) return false;
  const legend = drawn.map(({ name }, rank) => ({ name, colour: colourOf(rank), dashed: rank % 2 === 1 }));
  const curves = (kind: 'roc' | 'precisionRecall'): Plot.Markish[] =>
    drawn
      .map(({ detail }, rank) =>
        Plot.line(detail[kind], { stroke: colourOf(rank), strokeDasharray: rank % 2 ? '5 3' : undefined }),
      )
      .reverse();
  const seed = `, seed ${drawn[0].seed}`;
  return [
    chart({
      caption: `ROC: out-of-scope rows caught${seed}`,
      legend,
      x: shareAxis('Valid rows turned away'),
      y: { domain: [0, 1] },
      marks: curves('roc'),
    }),
    chart({
      caption: `Precision of the rejections${seed}`,
      legend,
      x: shareAxis('Out-of-scope rows caught'),
      y: { domain: [0, 1] },
      marks: curves('precisionRecall'),
    }),
  ];
}

/** Points are numbered, since a user's text may not go into a chart. */
export function timeChart({ methods, merit }: Section): Content {
  const drawn = methods.filter((method) => method.merit !== undefined).slice(0, POINTS);
  if (drawn.length < 2) return false;
  const points = drawn.map((method, rank) => ({
    x: Math.max(method.seconds, 0.01),
    y: method.merit,
    text: `${rank + 1}`,
  }));
  const fill = (_: unknown, rank: number): string => colourOf(rank);
  return chart({
    caption: `${merit} against time`,
    legend: drawn.map(({ name }, rank) => ({ name: `${rank + 1} ${name}` })),
    x: { type: 'log', nice: true, label: 'Seconds to train and score', tickFormat: '~g' },
    y: { nice: true, inset: 8 },
    marks: [
      Plot.dot(points, { x: 'x', y: 'y', fill, r: 4 }),
      Plot.text(points, { x: 'x', y: 'y', text: 'text', dx: 11, fontSize: 11 }),
    ],
  });
}

/** Figure 2 of Gangal et al.: each likelihood alone, beside its best ratio. Other methods show the best one's scores. */
export function ratioCharts({ methods }: Section): Content {
  const scored = methods.filter(({ detail }) => detail.roc.length > 0);
  const pairs = scored.flatMap((alone) => {
    const ratio = scored.find(({ ratioOf }) => ratioOf === alone.name.split(' ')[0]);
    return ratio ? [scoreChart(alone, ', without a background model'), scoreChart(ratio, ', with one')] : [];
  });
  const charts = pairs.length > 0 ? pairs.slice(0, RATIOS) : scored.slice(0, 2).map((method) => scoreChart(method, ''));
  return (
    charts.length > 0 &&
    html`<h3>Scores</h3><p>The less the two groups overlap, the better.</p><div class="pair">${charts}</div>`
  );
}

function scoreChart({ name, detail: { scores } }: RankedMethod, remark: string): Content {
  const groups = [
    { name: 'In scope', colour: COLOURS.inScope, values: scores.inScope },
    { name: 'Out of scope', colour: COLOURS.outOfScope, values: scores.outOfScope },
  ];
  const range = centralRange(groups.map(({ values }) => values));
  return chart({
    ...histograms(groups, range, 25),
    caption: name + remark,
    x: { domain: range, label: 'Score (higher is more out of scope)' },
  });
}
