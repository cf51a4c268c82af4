import { candidates, normalName, otherColumns, type Role } from '../columns.ts';
import { filler } from '../formats/placeholders.ts';
import { quote, quoteAll } from '../messages.ts';
import { isObject } from '../recognise.ts';
import type { FileRow } from '../row.ts';
import type { JsonValue } from './json-value.ts';

/** A placeholder of Lex V1 and of Alexa's older models, whose lists of examples have this name. */
const TEMPLATES = { path: /(^|\.)sampleUtterances$/, placeholder: /\{(\w+)\}/g };

/**
 * The rows at paths such as `data.text`. A path leads through every item of a list, unless it numbers one from 0. The two
 * paths are walked together as far as they agree, and there the one label goes with each of the texts.
 */
export function* rowsAtPaths(record: JsonValue): Generator<FileRow> {
  const { source } = record;
  const keys = Object.keys(isObject(record.value) ? record.value : {});
  const pathOf = (role: Role): string => source[`${role}Column`] ?? keys[candidates(keys, role, source)[0]] ?? role;
  const textPath = pathOf('text');
  const fill = TEMPLATES.path.test(textPath) ? filler(TEMPLATES.placeholder, () => undefined) : undefined;

  function* walk(node: JsonValue, text: string, label: string): Generator<FileRow> {
    const [toText, toLabel] = [step(node, text), step(node, label)];
    if (Array.isArray(node.value) && !toText) {
      for (const item of node.items()) yield* walk(item, text, label);
      return;
    }
    const together = toText?.rest && toLabel?.rest && toText.key === toLabel.key;
    const rows = together ? walk(node.get(toText.key), toText.rest, toLabel.rest) : pair(node, text, label);
    const members = node.entries();
    const addOthers = otherColumns(
      members.map(([name]) => name),
      { text: -1, label: -1 },
      source,
    );
    const cell = (index: number): string =>
      typeof members[index][1].value === 'object' ? '' : members[index][1].text();
    for (const row of rows) yield addOthers(row, cell);
  }

  function* pair(node: JsonValue, textRest: string, labelRest: string): Generator<FileRow> {
    const labels = new Set(source.labelled ? Array.from(valuesAt(node, labelRest), (label) => label.text()) : []);
    if (labels.size > 1)
      throw node.problem(`a text has one intent, but this has ${quoteAll([...labels])}. Keep one of them.`);
    const [label = ''] = labels;
    const texts = [...valuesAt(node, textRest)];
    if (texts.length === 0) yield label ? node.declaration(label) : node.row('', '');
    for (const text of texts) yield text.row(text.text(), label, fill?.(text.text()));
  }

  if (!leadsSomewhere(record, textPath)) throw record.problem(`there is nothing at ${quote(textPath)}.`);
  yield* walk(record, textPath, source.labelled ? pathOf('label') : textPath);
}

/** Whether a path has all its keys. It may end at an empty list. */
export function leadsSomewhere(node: JsonValue, path: string): boolean {
  const next = step(node, path);
  if (next) return leadsSomewhere(node.get(next.key), next.rest);
  return path === '' || (Array.isArray(node.value) && node.map((item) => leadsSomewhere(item, path)).includes(true));
}

function* valuesAt(node: JsonValue, path: string): Generator<JsonValue> {
  const next = step(node, path);
  if (next) yield* valuesAt(node.get(next.key), next.rest);
  else if (Array.isArray(node.value)) for (const item of node.items()) yield* valuesAt(item, path);
  else if (path === '' && node.value !== null && node.value !== undefined) yield node;
}

/** The member that a path starts with. A key may itself hold dots, as Argilla's "label.responses" does. */
function step({ value }: JsonValue, path: string): { key: string | number; rest: string } | undefined {
  if (path === '') return undefined;
  const parts = path.split('.');
  if (Array.isArray(value))
    return /^\d+$/.test(parts[0]) ? { key: Number(parts[0]), rest: parts.slice(1).join('.') } : undefined;
  for (let length = parts.length; length > 0 && isObject(value); length--) {
    const wanted = normalName(parts.slice(0, length).join('.'));
    const key = Object.keys(value).find((own) => normalName(own) === wanted);
    if (key !== undefined) return { key, rest: parts.slice(length).join('.') };
  }
  return undefined;
}
