// ODIST's step 2.
import type { Span } from './shifted.ts';

/** A sentence with one span taken out. Its two sides stay apart, so no text is ever mistaken for the mask. */
export interface Masked {
  before: string;
  after: string;
  span: Span;
}

/**
 * Masks one span at a time. A lone span is left alone, since a fill would have nothing to go by.
 *
 * @example
 * mask('play jazz', chunk('play jazz')); // [{ before: '', after: ' jazz', … }, { before: 'play ', after: '', … }]
 */
export function mask(text: string, spans: readonly Span[]): Masked[] {
  if (spans.length < 2) return [];
  return spans.map((span) => ({ before: text.slice(0, span.start), after: text.slice(span.end), span }));
}
