import { chooseRows } from './choose-rows.ts';
import { decode } from './decode.ts';
import { MAX_READ_LENGTH } from './limits.ts';
import type { ReadOptions, Source } from './row.ts';
import { cut, splitLines } from './split-lines.ts';

/**
 * Texts to classify, in order, in chunks as they arrive. Nothing more is read until the next chunk is asked for.
 *
 * A stream or a plain file has one text a line, empty lines included. CSV, TSV, JSON Lines and the server's log give their
 * text column; the other formats of examples are read whole. A text is cut at 100,000 characters.
 *
 * @example
 * for await (const texts of readTexts('datasets/sample/test.csv')) console.log(texts.length);
 */
export async function* readTexts(
  source: string | AsyncIterable<string | Uint8Array>,
  options: ReadOptions & Pick<Source, 'onlyRequests'> = {},
): AsyncIterable<string[]> {
  if (typeof source !== 'string')
    return yield* splitLines(decode(source, source === process.stdin ? 'standard input' : 'input'), MAX_READ_LENGTH);
  const { openPath } = await import('./read-rows.ts');
  const file = { ...options, file: source, labelled: false };
  const { batches, streams } = await openPath(file);
  for await (const rows of streams ? batches : [await chooseRows(batches, file)]) {
    const texts = Array.from(rows, ({ text }) => cut(text, MAX_READ_LENGTH));
    if (texts.length > 0) yield texts;
  }
}
