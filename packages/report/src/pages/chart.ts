import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { ratePercent } from './format.ts';
import { Html, html } from './html.ts';

export const COLOURS = {
  inScope: 'var(--in-scope)',
  outOfScope: 'var(--out-of-scope)',
  ink: 'var(--ink)',
  muted: 'var(--muted)',
} as const;

/** More curves than this cannot be told apart. */
export const SERIES = 5;
export const seriesColour = (rank: number): string => (rank < SERIES ? `var(--series-${rank})` : COLOURS.muted);

// Narrow, so that with no script to redraw it the text is still legible when scaled to a phone.
const [WIDTH, HEIGHT] = [420, 280];
/** The edges of the area inside the axes, in pixels. */
export const FRAME = { left: 68, right: WIDTH - 24, top: 28, bottom: HEIGHT - 44 };

type Axis = Plot.ScaleOptions & { label: string };

export interface Chart {
  caption: string;
  legend: { name: string; colour?: string; dashed?: boolean }[];
  x: Axis;
  /** The vertical axis always shows shares. */
  y: Axis;
  marks: Plot.Markish[];
  /** A labelled vertical line. */
  marker?: { at: number; label: string };
}

/** Inline SVG. The axes' titles and the marker's label are escaped. No user's text may go into `marks`. */
export function chart({ caption, legend, x, y, marks, marker }: Chart): Html {
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    ariaLabel: caption,
    width: WIDTH,
    height: HEIGHT,
    marginTop: FRAME.top,
    marginBottom: HEIGHT - FRAME.bottom,
    marginLeft: FRAME.left,
    marginRight: WIDTH - FRAME.right,
    x: { ticks: 5, labelAnchor: 'center', labelArrow: 'none', ...x },
    y: { ticks: 5, labelAnchor: 'center', labelArrow: 'none', grid: true, tickFormat: ratePercent, ...y },
    marks: [
      ...marks,
      marker && Plot.ruleX([marker.at], { strokeDasharray: '2 3', strokeWidth: 1.5 }),
      marker && Plot.text([marker], { x: 'at', text: 'label', frameAnchor: 'top', dy: -18 }),
    ],
  });
  svg.setAttribute('role', 'img');
  // The library names each group of shapes, which ARIA forbids. To a screen reader the chart is one image.
  for (const group of svg.querySelectorAll('g[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('font-size', '13');
  const keys = legend.map(
    ({ name, colour, dashed }) =>
      html`<li>${colour && html`<span style="color: ${colour}${dashed && '; border-top-style: dashed'}"></span>`}${name}</li>`,
  );
  return html`<figure><figcaption>${caption}</figcaption><ul class="legend">${keys}</ul>${new Html(svg.outerHTML)}</figure>`;
}
