import type { Slot } from './example.ts';

/** A stretch of a text, which is a slot's if it has a name. */
export interface Piece {
  text: string;
  name?: string;
  value?: string;
  synonyms?: string[];
}

export interface Marked {
  text: string;
  slots: Slot[];
}

/** The trimmed text that pieces make. A slot has no spaces at its ends, and a value only if that differs from its words. */
export function fromPieces(pieces: readonly Piece[]): Marked {
  const whole = pieces.map(({ text }) => text).join('');
  const slots: Slot[] = [];
  let at = whole.trimStart().length - whole.length;
  for (const { text, name, value, synonyms } of pieces) {
    const words = text.trim();
    const start = at + text.length - text.trimStart().length;
    if (name && words)
      slots.push({
        name,
        start,
        end: start + words.length,
        ...(value && value !== words && { value }),
        ...(synonyms?.length && { synonyms }),
      });
    at += text.length;
  }
  return { text: whole.trim(), slots };
}

/** The same for places in a text, or in its list of characters. A span outside it, or inside an earlier one, is dropped. */
export function fromSpans(text: string | string[], spans: readonly Slot[]): Marked {
  const between = (start: number, end?: number): string => [text.slice(start, end)].flat().join('');
  const pieces: Piece[] = [];
  let done = 0;
  for (const { start, end, ...slot } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (!(start >= done && start < end && end <= text.length)) continue;
    pieces.push({ text: between(done, start) }, { ...slot, text: between(start, end) });
    done = end;
  }
  return fromPieces([...pieces, { text: between(done) }]);
}

/** A text as pieces, of which `toPiece` makes one for each match of a pattern. */
export function splitAt(text: string, pattern: RegExp, toPiece: (match: RegExpExecArray) => Piece): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    pieces.push({ text: text.slice(done, match.index) }, toPiece(match));
    done = match.index + match[0].length;
  }
  return [...pieces, { text: text.slice(done) }];
}
