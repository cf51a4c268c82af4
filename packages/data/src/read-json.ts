import { candidates, hasGivenColumns, namedColumns } from './columns.ts';
import { isHeader, isObject, recordReader, toCell } from './json-records.ts';
import { firstRepeatedKey, firstSyntaxError, type JSONPath, lineOfValue } from './locate-in-json.ts';
import { problem, quote, quoteAll } from './messages.ts';
import { readJsonLines } from './read-json-lines.ts';
import type { Line, Row, Source } from './row.ts';

/** The line of the value at a path. */
type Locate = (...path: JSONPath) => Line;

const SHAPES = 'Expected [{"text": …, "label": …}, …], [[text, label], …], {label: [text, …], …} or an nlp.js corpus.';

/** The rows of a JSON document, in whichever of the usual shapes it has. */
export async function* readJson(json: string, source: Source): AsyncGenerator<Row[]> {
  if (!json.trim()) return;
  const document = tryParse(json);
  if (document !== undefined) {
    yield fromDocument(document, json, source);
  } else if (typeof tryParse(/[^\r\n]*/.exec(json.trimStart())?.[0] ?? '') === 'object') {
    // Several tools give JSON Lines the extension .json.
    yield* readJsonLines([json], source);
  } else {
    const error = firstSyntaxError(json);
    if (!error) throw problem(source, undefined, 'not valid JSON.');
    const near = json
      .slice(Math.max(0, error.offset - 30), error.offset + 30)
      .replace(/\s+/g, ' ')
      .trim();
    throw problem(source, error.line, `not valid JSON (${error.reason}) near ${quote(near)}.`);
  }
}

function tryParse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function fromDocument(document: unknown, json: string, source: Source): Row[] {
  const at: Locate =
    (...path) =>
    () =>
      lineOfValue(json, path);
  if (Array.isArray(document)) return fromList(document, at, source);
  if (!isObject(document)) throw problem(source, at(), `a single value. ${SHAPES}`);

  const repeated = firstRepeatedKey(json);
  if (repeated) throw problem(source, repeated.line, `${quote(repeated.key)} occurs twice. Merge the two.`);

  // An nlp.js corpus, like many exports, wraps its records in an object beside a name or a version.
  const entries = Object.entries(document);
  const wrapped = entries.filter(
    ([, value]) => Array.isArray(value) && typeof value[0] === 'object' && value[0] !== null,
  );
  const key = wrapped.length === 1 ? wrapped[0][0] : wrapped.find(([name]) => name === 'data')?.[0];
  const keys = Object.keys(document);
  const text = document[keys[candidates(keys, 'text', source)[0]]];
  if (typeof text === 'string') return recordReader(source)(document, at());
  if (key !== undefined) return fromList(document[key] as unknown[], (...path) => at(key, ...path), source);
  if (wrapped.length > 1) {
    throw problem(
      source,
      undefined,
      `several lists of records (${quoteAll(wrapped.map(([name]) => name))}). Put each in its own file.`,
    );
  }
  // Among many intents, two may well be called "query" and "category".
  if (isHeader(keys, source) && (keys.length === 2 || keys.includes('text') || hasGivenColumns(source)))
    return fromColumns(document, at, source);
  return entries.flatMap(([label, texts]) => fromTexts(texts, label.trim(), (...path) => at(label, ...path), source));
}

function fromList(records: unknown[], at: Locate, source: Source): Row[] {
  const isIntent = (record: unknown): boolean =>
    isObject(record) && [record.utterances, record.examples, record.tests].some(Array.isArray);
  if (records.some(isIntent)) return fromCorpus(records, at, source);
  const toRows = recordReader(source);
  return records.flatMap((record, index) => toRows(record, at(index)));
}

/** nlp.js: [{intent, utterances, tests}, …]. Other tools call the utterances "examples". */
function fromCorpus(intents: unknown[], at: Locate, source: Source): Row[] {
  const hasTests = intents.some((item) => isObject(item) && Array.isArray(item.tests) && item.tests.length > 0);
  return intents.flatMap((item, index) => {
    if (!isObject(item)) throw problem(source, at(index), 'expected {"intent": …, "utterances": […]}.');
    const training = 'examples' in item && !('utterances' in item) ? 'examples' : 'utterances';
    const part = source.purpose === 'test' && hasTests ? 'tests' : training;
    const label = toCell(item.intent, 'label', source, at(index, 'intent'));
    return fromTexts(item[part] ?? [], label, (...path) => at(index, part, ...path), source);
  });
}

/** {"text": […], "label": […]}, which must not pass for two labels and their texts. */
function fromColumns(document: Record<string, unknown>, at: Locate, source: Source): Row[] {
  const keys = Object.keys(document);
  const columns = namedColumns(keys, 'key', source, at());
  const [textKey, labelKey] = [keys[columns.text], keys[columns.label]];
  const rows = fromTexts(document[textKey], '', (...path) => at(textKey, ...path), source);
  if (!source.labelled) return rows;
  const labels = document[labelKey];
  if (!Array.isArray(labels) || labels.length !== rows.length) {
    throw problem(source, at(labelKey), `expected a list of ${rows.length} labels, one for each text.`);
  }
  return rows.map((row, index) => ({ ...row, label: toCell(labels[index], 'label', source, at(labelKey, index)) }));
}

function fromTexts(texts: unknown, label: string, at: Locate, source: Source): Row[] {
  if (!Array.isArray(texts)) throw problem(source, at(), `this is not a list of texts. ${SHAPES}`);
  return texts.map((text, index) => ({ text: toCell(text, 'text', source, at(index)), label, line: at(index) }));
}
