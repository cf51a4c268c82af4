import { type Html, html } from './html.ts';

const LONGEST_TEXT = 200;
const NUMBERS = new Intl.NumberFormat('en');

export function count(value: number, noun?: string): string {
  return NUMBERS.format(value) + (noun ? ` ${noun}${value === 1 ? '' : 's'}` : '');
}

/** A chosen rate, with only the digits that it needs. */
export function ratePercent(rate: number): string {
  return `${Number((100 * rate).toPrecision(6))}%`;
}

/** A user's text, cut so that the page stays small, and isolated so that its direction does not spread. */
export function userText(text: string): Html {
  if (text.trim() === '') return html`<i class="muted">empty text</i>`;
  const kept = Array.from(text.slice(0, 2 * LONGEST_TEXT))
    .slice(0, LONGEST_TEXT)
    .join('');
  return html`<bdi>${kept}${kept.length < text.length && '…'}</bdi>`;
}

/** An intent's name, which may wrap between its words. */
export function intentName(label: string): Html {
  const words = label.split(/(?<=[_/.])/);
  return html`<bdi class="intent">${words.map((word, index) => html`${index > 0 && html`<wbr>`}${word}`)}</bdi>`;
}
