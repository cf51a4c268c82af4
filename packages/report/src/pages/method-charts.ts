import * as Plot from '@observablehq/plot';
import { type Chart, COLOURS, chart, SERIES, seriesColour } from './chart.ts';
import { ratePercent } from './format.ts';
import { centralRange } from './histogram.ts';
import { type Content, html } from './html.ts';
import { histograms } from './scores-section.ts';
import type { RankedMethod, Section } from './section.ts';

const RATIOS = 8;

const shareAxis = (label: string): Chart['x'] => ({ domain: [0, 1], label, tickFormat: ratePercent });

export function curveCharts({ methods }: Section): Content {
  const drawn = methods.slice(0, SERIES).filter(({ detail }) => detail.roc.length > 0);
  if (drawn.length === 0) return false;
  const legend = drawn.map(({ name }, rank) => ({ name, colour: seriesColour(rank), dashed: rank % 2 === 1 }));
  const curves = (kind: 'roc' | 'precisionRecall'): Plot.Markish[] =>
    drawn
      .map(({ detail }, rank) =>
        Plot.line(detail[kind], { stroke: seriesColour(rank), strokeDasharray: rank % 2 ? '5 3' : undefined }),
      )
      .reverse();
  const seed = `, seed ${drawn[0].seed}`;
  return [
    chart({
      caption: `ROC: out-of-scope rows caught${seed}`,
      legend,
      x: shareAxis('Valid rows turned away'),
      y: shareAxis('Out-of-scope rows caught'),
      marks: curves('roc'),
    }),
    chart({
      caption: `Precision of the rejections${seed}`,
      legend,
      x: shareAxis('Out-of-scope rows caught'),
      y: shareAxis('Rejections that were right'),
      marks: curves('precisionRecall'),
    }),
  ];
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
