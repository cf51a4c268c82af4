import { recordReader } from './json-records.ts';
import { firstSyntaxError } from './locate-in-json.ts';
import { problem, quote } from './messages.ts';
import type { Row, Source } from './row.ts';
import { numberLines } from './split-lines.ts';

/** The rows of JSON Lines, as they arrive. */
export async function* readJsonLines(
  pieces: AsyncIterable<string> | Iterable<string>,
  source: Source,
): AsyncGenerator<Row[]> {
  const toRows = recordReader(source);
  for await (const lines of numberLines(pieces, source)) {
    // Trimming also drops the byte-order marks of files that were joined end to end.
    yield lines.flatMap(({ content, line }) =>
      content.trim() ? toRows(parse(content.trim(), source, line), line) : [],
    );
  }
}

function parse(content: string, source: Source, line: number): unknown {
  try {
    return JSON.parse(content);
  } catch {
    const reason = firstSyntaxError(content)?.reason ?? 'syntax error';
    throw problem(
      source,
      line,
      `not valid JSON (${reason}). Expected one whole record a line; found ${quote(content)}.`,
    );
  }
}
