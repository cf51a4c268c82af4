import { decodeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_FILE_MB, MAX_VALUES, pastLimit } from '../limits.ts';
import { problem, quote } from '../messages.ts';
import { tryParse } from '../recognise.ts';
import type { Source } from '../row.ts';
import { JsonValue } from './json-value.ts';
import { firstSyntaxError, quoteInexactNumbers } from './locate-in-json.ts';

/** A document's text. Its values are counted as it arrives, by the marks before them, since `JSON.parse` cannot be stopped. */
export async function readJsonText(input: Input): Promise<string> {
  let [json, values] = ['', 0];
  for await (const piece of decodeFile(input, MAX_FILE_MB)) {
    values += piece.match(/[,[{]/g)?.length ?? 0;
    if (values > MAX_VALUES) throw pastLimit(input, undefined, MAX_VALUES, 'values');
    json += piece;
  }
  return json;
}

/** Undefined if it is not JSON. Numbers stay as they are written. */
export function parseExactly(json: string): unknown {
  const value = tryParse(json);
  const exact = value === undefined ? json : quoteInexactNumbers(json);
  return exact === json ? value : JSON.parse(exact);
}

export function notJson(json: string, source: Source): Error {
  const error = firstSyntaxError(json);
  if (!error) return problem(source, undefined, 'not valid JSON.');
  const near = json
    .slice(Math.max(0, error.offset - 30), error.offset + 30)
    .replace(/\s+/g, ' ')
    .trim();
  const trailing = /[\]}]/.test(json[error.offset] ?? '') && json.slice(0, error.offset).trimEnd().endsWith(',');
  const advice = trailing ? ' Delete the comma before the closing bracket.' : '';
  return problem(source, error.line, `not valid JSON (${error.reason}) near ${quote(near)}.${advice}`);
}

/** One of an export's files. Where there is none, its value is absent. */
export async function readPart(input: Input | undefined, settings: Source): Promise<JsonValue> {
  if (!input) return new JsonValue(undefined, '', settings);
  const source = { ...settings, file: input.file };
  const json = await readJsonText(input);
  const value = parseExactly(json);
  if (value === undefined) throw notJson(json, source);
  return new JsonValue(value, json, source);
}
