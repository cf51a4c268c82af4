import { decodeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { streamedMb } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import { isObject, tryParse } from '../recognise.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { type NumberedLine, numberLines } from '../split-lines.ts';
import { recordReader } from './json-records.ts';
import { firstSyntaxError, repeatedKey } from './locate-in-json.ts';
import { parseExactly } from './parse-json.ts';
import { withPathHint } from './suggest-paths.ts';

const MOST_TORN_WARNINGS = 5;

export function read(input: Input, source: Source): Batches {
  return readJsonLines(decodeFile(input, streamedMb(source)), source);
}

/** The rows of JSON Lines, as they arrive. Among texts with no labels, as in a log, a torn line is skipped. */
export async function* readJsonLines(pieces: AsyncIterable<string> | Iterable<string>, source: Source): Batches {
  const toRows = recordReader(source);
  let [count, torn] = [0, 0];
  let firstWhole: string | undefined;

  function fromLine({ content, line }: NumberedLine): FileRow[] {
    // Trimming also drops the byte-order marks of files that were joined end to end.
    const json = content.trim();
    if (!json) return [];
    const isFirst = ++count === 1;
    const record = source.labelled ? parseExactly(json) : tryParse(json);
    if (record === undefined && !source.labelled && (/^[{\0]/.test(json) || (isFirst && json.endsWith('}')))) {
      if (++torn <= MOST_TORN_WARNINGS) warn(source, line, 'skipped a record that is cut short or broken.');
      const next = recordAfterTear(json, firstWhole ?? json);
      return next ? toRows(next, line) : [];
    }
    if (record === undefined) {
      const reason = firstSyntaxError(json)?.reason ?? 'syntax error';
      throw problem(
        source,
        line,
        `not valid JSON (${reason}). Expected one whole record a line; found ${quote(json)}.`,
      );
    }
    const isFirstWhole = firstWhole === undefined;
    firstWhole ??= json;
    if (source.onlyRequests && isObject(record) && record.reason === 'reply' && 'expect' in record) return [];
    const mayRepeat = source.labelled && isObject(record) && json.split('":').length > Object.keys(record).length + 1;
    const repeated = mayRepeat ? repeatedKey(json) : undefined;
    if (repeated?.outermost) warn(source, line, `${quote(repeated.key)} occurs twice, and only the last is read.`);
    try {
      return toRows(record, line);
    } catch (error) {
      throw isFirstWhole ? withPathHint(error, [record], source) : error;
    }
  }

  for await (const lines of numberLines(pieces, source)) yield lines.flatMap(fromLine);
  if (torn > MOST_TORN_WARNINGS) warn(source, undefined, `skipped ${torn} such records in all.`);
}

/** A writer that starts again may carry on from the tear, with no line end. Its record opens as the others do. */
function recordAfterTear(line: string, whole: string): unknown {
  const start = line.lastIndexOf(/^\{"[^"]*":/.exec(whole)?.[0] ?? '\n');
  return start > 0 ? tryParse(line.slice(start)) : undefined;
}
