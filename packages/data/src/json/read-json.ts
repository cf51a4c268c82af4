import { PART_OF_EXPORT } from '../advice-against.ts';
import { candidates, hasGivenColumns, isHeader, namedColumns, pathsGiven } from '../columns.ts';
import { fromIntents } from '../formats/nlpjs.ts';
import type { Input } from '../input.ts';
import { problem, quote, quoteAll, warn } from '../messages.ts';
import { isObject, tryParse } from '../recognise.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { usersTurns } from './chat-turns.ts';
import { JSON_FORMATS, type JsonFormat } from './json-formats.ts';
import { leadsSomewhere, rowsAtPaths } from './json-paths.ts';
import { recordReader, toCell } from './json-records.ts';
import { JsonValue } from './json-value.ts';
import { repeatedKey } from './locate-in-json.ts';
import { notJson, parseExactly, readJsonText } from './parse-json.ts';
import { readJsonLines } from './read-json-lines.ts';
import { withPathHint } from './suggest-paths.ts';

const SHAPES = `Expected [{"text": …, "label": …}, …], [[text, label], …], {label: [text, …], …} or a bot's export.`;

/** The rows of a JSON document: a product's export, or one of the usual shapes. */
export async function* read(input: Input, source: Source): Batches {
  const json = await readJsonText(input);
  if (!json.trim()) return;
  const value = parseExactly(json);
  if (value === undefined) {
    // JSON Lines whose first line is too long for the head of the file.
    if (typeof tryParse(/[^\r\n]*/.exec(json.trimStart())?.[0] ?? '') !== 'object') throw notJson(json, source);
    return yield* readJsonLines([json], source);
  }
  const document = new JsonValue(value, json, source);
  const format = formatOf(value, source);
  yield format ? (await format.load()).read(document) : withHints(document);

  // This comes last because it is slow, and a file with too many rows should be refused first.
  const repeated = repeatedKey(json);
  if (repeated?.outermost) throw problem(source, repeated.line, `${quote(repeated.key)} occurs twice. Merge the two.`);
  if (repeated) warn(source, repeated.line, `${quote(repeated.key)} occurs twice, and only the last is read.`);
}

function formatOf(value: unknown, source: Source): JsonFormat | undefined {
  if (source.format !== undefined) return JSON_FORMATS.find(({ name }) => name === source.format);
  return isObject(value) && !pathsGiven(source) ? JSON_FORMATS.find(({ is }) => is(value)) : undefined;
}

function* withHints(document: JsonValue): Generator<FileRow> {
  const { value, source } = document;
  if (!hasGivenColumns(source) && isPartOfExport(Array.isArray(value) ? document.get(0) : document))
    throw problem(source, undefined, PART_OF_EXPORT);
  try {
    yield* fromDocument(document);
  } catch (error) {
    throw withPathHint(error, [value].flat(), source);
  }
}

function* fromDocument(document: JsonValue): Generator<FileRow> {
  const { value, source } = document;
  if (Array.isArray(value)) return yield* fromList(document);
  if (!isObject(value)) throw document.problem(`a single value. ${SHAPES}`);

  const keys = Object.keys(value);
  const text = value[keys[candidates(keys, 'text', source)[0]]];
  // One intent's file, such as {name, utterances: […]}, is read as the paths would read it.
  const isOneIntent = Array.isArray(text) && typeof value[keys[candidates(keys, 'label', source)[0]]] === 'string';
  if ((pathsGiven(source) && leadsSomewhere(document, source.textColumn ?? 'text')) || isOneIntent)
    return yield* rowsAtPaths(document);
  if (typeof text === 'string' || (!source.labelled && usersTurns(value)))
    return yield* recordReader(source)(value, document.line);
  // Many exports wrap their records in an object, beside a name or a version.
  const wrapped = keys.filter((key) => {
    const list = value[key];
    return Array.isArray(list) && typeof list[0] === 'object' && list[0] !== null;
  });
  if (wrapped.length > 0) return yield* fromList(document.get(chooseList(wrapped, document)));
  // Among many intents, two may well be called "query" and "category".
  const named = keys.length === 2 || keys.includes('text') || hasGivenColumns(source);
  if (named && source.header !== false && isHeader(keys, source)) return yield* fromColumns(document, keys);
  for (const [label, texts] of document.entries()) {
    yield texts.declaration(label.trim());
    yield* fromTexts(texts, label.trim());
  }
}

/** Dialogflow's and Lex's files. */
function isPartOfExport(value: JsonValue): boolean {
  const marks = ['isTemplate', 'parentIntentSignature', 'fallbackIntent', 'defaultTimezone', 'defaultLanguageCode'];
  const isMark = ([key, mark]: [string, JsonValue]): boolean => marks.includes(key) && !Array.isArray(mark.value);
  if (value.get('text').value !== undefined) return false;
  return value.entries().some(isMark) || isObject(value.get('trainingPhrases').get(0).value);
}

function chooseList(keys: string[], document: JsonValue): string {
  const { source } = document;
  if (keys.length === 1) return keys[0];
  const labelled = keys.filter((key) =>
    isHeader(
      document
        .get(key)
        .get(0)
        .entries()
        .map(([name]) => name),
      source,
    ),
  );
  const key = keys.includes('data') ? 'data' : labelled.length === 1 ? labelled[0] : undefined;
  if (key === undefined)
    throw problem(source, undefined, `several lists of records (${quoteAll(keys)}). Put each in its own file.`);
  warn(source, undefined, `read the list ${quote(key)}, and not ${quoteAll(keys.filter((other) => other !== key))}.`);
  return key;
}

function* fromList(list: JsonValue): Generator<FileRow> {
  const { source } = list;
  const isIntent = (record: unknown): boolean =>
    isObject(record) &&
    ([record.utterances, record.examples, record.tests].some(Array.isArray) ||
      ('utterances' in record && candidates(Object.keys(record), 'text', source).length === 0));
  if (!pathsGiven(source) && (list.value as unknown[]).some(isIntent)) return yield* fromIntents(list);
  const toRows = recordReader(source);
  for (const record of list.items()) yield* toRows(record.value, record.line);
}

/** {"text": […], "label": […]}, which must not pass for two labels and their texts. */
function* fromColumns(document: JsonValue, keys: string[]): Generator<FileRow> {
  const { source } = document;
  const columns = namedColumns(keys, 'key', source, document.line);
  const texts = document.get(keys[columns.text]);
  if (!source.labelled || !Array.isArray(texts.value)) return yield* fromTexts(texts, '');
  const labels = document.get(keys[columns.label]);
  if (!Array.isArray(labels.value) || labels.value.length !== texts.value.length)
    throw labels.problem(`expected a list of ${texts.value.length} labels, one for each text.`);
  let index = 0;
  for (const row of fromTexts(texts, '')) {
    const label = labels.get(index++);
    yield { ...row, label: toCell(label.value, 'label', source, label.line) };
  }
}

function* fromTexts(texts: JsonValue, label: string): Generator<FileRow> {
  if (!Array.isArray(texts.value)) throw texts.problem(`this is not a list of texts. ${SHAPES}`);
  for (const text of texts.items()) yield text.row(toCell(text.value, 'text', text.source, text.line), label);
}
