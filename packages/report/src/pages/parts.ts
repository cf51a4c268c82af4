import { type Content, html } from './html.ts';

export interface Part {
  id: string;
  title: string;
  /** `false` leaves the part out. */
  body: Content;
}

/** The parts of a page under their headings, after a link to each. */
export function partsWithContents(parts: readonly Part[]): Content {
  const shown = parts.filter(({ body }) => body);
  const links = shown.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`);
  return [
    shown.length > 1 && html`<nav aria-label="Contents"><ul class="contents">${links}</ul></nav>`,
    shown.map(({ id, title, body }) => html`<h2 id="${id}">${title}</h2>${body}`),
  ];
}
