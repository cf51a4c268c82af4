import * as Plot from '@observablehq/plot';
import { COLOURS, chart, FRAME, seriesColour } from './chart.ts';
import type { Content } from './html.ts';
import { placeLabels } from './place-labels.ts';
import type { Section } from './section.ts';

/** A page for a sweep of thousands of variants draws only the best. */
const POINTS = 30;
const INSET = 8;

/** Points are numbered, since a user's text may not go into a chart. */
export function timeChart({ methods, merit }: Section): Content {
  const drawn = methods.filter((method) => method.merit !== undefined).slice(0, POINTS);
  if (drawn.length < 2) return false;
  const [times, merits] = [drawn.map(({ seconds }) => Math.max(seconds, 0.01)), drawn.map(({ merit = 0 }) => merit)];
  // Few ticks, which never crowd each other.
  const first = Math.floor(Math.log10(Math.min(...times)));
  const powers = Array.from(
    { length: Math.floor(Math.log10(Math.max(...times))) - first + 2 },
    (_, step) => 10 ** (first + step),
  );
  const ticks = powers.length > 3 ? powers : powers.flatMap((power) => [power, 2 * power, 5 * power]).slice(0, -2);
  const x: Plot.ScaleOptions = {
    type: 'log',
    domain: [ticks[0], ticks.at(-1)],
    range: [FRAME.left + INSET, FRAME.right],
  };
  const y: Plot.ScaleOptions = {
    type: 'linear',
    domain: [Math.max(0, Math.min(...merits) - 0.01), Math.min(1, Math.max(...merits) + 0.01)],
    nice: true,
    range: [FRAME.bottom - INSET, FRAME.top],
  };
  const [across, down] = [Plot.scale({ x }), Plot.scale({ y })];
  const dots = drawn.map((_, rank) => ({ x: across.apply(times[rank]), y: down.apply(merits[rank]) }));
  const points = placeLabels(dots, FRAME).map((place, rank) => ({
    x: times[rank],
    y: merits[rank],
    labelX: across.invert?.(place.x),
    labelY: down.invert?.(place.y),
    text: `${rank + 1}`,
  }));
  return chart({
    caption: `${merit} against time`,
    legend: drawn.map(({ name }, rank) => ({ name: `${rank + 1} ${name}` })),
    x: { ...x, ticks, label: 'Seconds to train and score', tickFormat: '~g' },
    y: { ...y, label: merit },
    marks: [
      Plot.link(points, { x1: 'x', y1: 'y', x2: 'labelX', y2: 'labelY', stroke: COLOURS.muted, strokeWidth: 0.5 }),
      Plot.dot(points, { x: 'x', y: 'y', fill: (_, rank) => seriesColour(rank), r: 4 }),
      Plot.text(points, {
        x: 'labelX',
        y: 'labelY',
        text: 'text',
        fontSize: 11,
        fill: COLOURS.ink,
        stroke: 'var(--page)',
        strokeWidth: 5,
      }),
    ],
  });
}
