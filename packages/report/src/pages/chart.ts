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

export interface Chart {
  caption: string;
  legend: { name: string; colour?: string; dashed?: boolean }[];
  x: Plot.ScaleOptions;
  /** The vertical axis always shows shares. */
  y: Plot.ScaleOptions;
  marks: Plot.Markish[];
  /** A labelled vertical line. */
  marker?: { at: number; label: string };
}

/** Inline SVG. Its markup is trusted, so no user's text may go into `x`, `y`, `marks` or `marker`. */
export function chart({ caption, legend, x, y, marks, marker }: Chart): Html {
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    ariaLabel: caption,
    // Narrow, so that with no script to redraw it the text is still legible when scaled to a phone.
    width: 420,
    height: 280,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 46,
    marginRight: 24,
    x: { ticks: 5, labelAnchor: 'center', labelArrow: 'none', ...x },
    y: { ticks: 5, grid: true, label: null, tickFormat: ratePercent, ...y },
    marks: [
      ...marks,
      marker && Plot.ruleX([marker.at], { strokeDasharray: '2 3', strokeWidth: 1.5 }),
      marker && Plot.text([marker], { x: 'at', text: 'label', frameAnchor: 'top', dy: -18 }),
    ],
  });
  svg.setAttribute('role', 'img');
  svg.setAttribute('font-size', '13');
  const keys = legend.map(
    ({ name, colour, dashed }) =>
      html`<li>${colour && html`<span style="color: ${colour}${dashed && '; border-top-style: dashed'}"></span>`}${name}</li>`,
  );
  return html`<figure><figcaption>${caption}</figcaption><ul class="legend">${keys}</ul>${new Html(svg.outerHTML)}</figure>`;
}
