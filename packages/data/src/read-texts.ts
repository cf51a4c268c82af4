import { decode, decodeFile } from './decode.ts';
import { MAX_TEXT_LENGTH } from './limits.ts';
import { formatOf, readRows } from './read-rows.ts';
import type { ReadOptions } from './row.ts';
import { cut, splitLines } from './split-lines.ts';

/**
 * Texts to classify, in order, in chunks as they arrive. Nothing more is read until the next chunk is asked for.
 *
 * A stream or a plain file has one text a line, empty lines included. CSV, TSV and JSON Lines files give their text
 * column; JSON and YAML files are read whole. A text is cut at 100,000 characters.
 *
 * @example
 * for await (const texts of readTexts('datasets/sample/test.csv')) console.log(texts.length);
 */
export async function* readTexts(
  source: string | AsyncIterable<string | Uint8Array>,
  options: ReadOptions = {},
): AsyncIterable<string[]> {
  if (typeof source !== 'string') {
    yield* splitLines(decode(source, source === process.stdin ? 'standard input' : 'input'), MAX_TEXT_LENGTH);
  } else if (formatOf(source) || options.textColumn !== undefined) {
    for await (const rows of readRows({ ...options, file: source, labelled: false })) {
      if (rows.length > 0) yield rows.map(({ text }) => cut(text, MAX_TEXT_LENGTH));
    }
  } else {
    yield* splitLines(decodeFile(source), MAX_TEXT_LENGTH);
  }
}
