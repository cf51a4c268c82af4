import { MAX_LINES, MAX_ROW_LENGTH, pastLimit } from './limits.ts';
import { problem } from './messages.ts';
import type { Source } from './row.ts';

export interface NumberedLine {
  content: string;
  line: number;
}

/**
 * The lines that each piece of text completes, whether they end in LF, CRLF or CR. A line is given as soon as it passes
 * `maxLength`, and the rest of it is dropped, so that one with no end takes no more memory than that.
 */
export async function* splitLines(
  pieces: AsyncIterable<string> | Iterable<string>,
  maxLength: number,
): AsyncGenerator<string[]> {
  let current = '';
  let given = false;
  let afterReturn = false;
  for await (const piece of pieces) {
    if (!piece) continue;
    const parts = piece.slice(afterReturn && piece[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    const lines: string[] = [];
    for (const [index, part] of parts.entries()) {
      const ended = index < parts.length - 1;
      if (!given) {
        current += part;
        given = ended || current.length > maxLength;
        if (given) lines.push(cut(current, maxLength));
      }
      if (ended) [current, given] = ['', false];
    }
    if (lines.length > 0) yield lines;
  }
  if (current && !given) yield [current];
}

/** The lines of a table or of JSON Lines, where a cut would change the meaning, so an overlong one is refused. */
export async function* numberLines(
  pieces: AsyncIterable<string> | Iterable<string>,
  source: Source,
): AsyncGenerator<NumberedLine[]> {
  let line = 0;
  // Two over, since a cut may give one back.
  for await (const lines of splitLines(pieces, MAX_ROW_LENGTH + 2)) {
    yield lines.map((content) => {
      if (++line > MAX_LINES && source.labelled) throw pastLimit(source, line, MAX_LINES, 'lines');
      if (content.length <= MAX_ROW_LENGTH) return { content, line };
      throw problem(source, line, `longer than the limit of ${MAX_ROW_LENGTH.toLocaleString('en')} characters.`);
    });
  }
}

/** The start of a text, never ending in half of a surrogate pair. */
export function cut(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return text.slice(0, (text.codePointAt(maxLength - 1) ?? 0) > 0xffff ? maxLength - 1 : maxLength);
}

/** The lines of a whole text that are not blank, trimmed. */
export function* filledLines(text: string, source: Source): Generator<NumberedLine> {
  for (let start = 0, line = 1; start < text.length; line++) {
    if (line > MAX_LINES) throw pastLimit(source, line, MAX_LINES, 'lines');
    const end = text.indexOf('\n', start) + 1 || text.length;
    const content = text.slice(start, end).trim();
    if (content) yield { content, line };
    start = end;
  }
}
