import {
  type Columns,
  hasGivenColumns,
  isHeader,
  namedColumns,
  normalName,
  otherColumns,
  pathsGiven,
  type Role,
  unnamedColumns,
} from '../columns.ts';
import { problem, quote } from '../messages.ts';
import { isObject } from '../recognise.ts';
import type { FileRow, Line, Source } from '../row.ts';
import { usersTurns } from './chat-turns.ts';
import { rowsAtPaths } from './json-paths.ts';
import { JsonValue } from './json-value.ts';

/** A JSON value as a trimmed cell. Numbers count, since labels often are. */
export function toCell(value: unknown, role: Role, source: Source, line: Line): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return String(value).trim();
  // Tools that allow several labels put even one in a list.
  if (role === 'label' && Array.isArray(value) && value.length < 2 && typeof value[0] !== 'object')
    return toCell(value[0], role, source, line);
  throw problem(source, line, `expected one ${role}; found ${Array.isArray(value) ? 'a list' : 'an object'}.`);
}

/**
 * Makes the reader of one file's records: objects, [text, label] pairs or bare texts. The first record settles the keys,
 * so that one which lacks its "label" is not quietly filed under its "category".
 */
export function recordReader(source: Source): (record: unknown, line: Line) => FileRow[] {
  let keys: { names: string[]; columns: Columns; addOthers: ReturnType<typeof otherColumns> } | undefined;
  let listsTexts = false;
  let positions: Columns | undefined;
  let width = hasGivenColumns(source) ? Number.POSITIVE_INFINITY : 2;

  function toRow(text: unknown, label: unknown, line: Line): FileRow {
    return {
      text: toCell(text, 'text', source, line),
      label: source.labelled ? toCell(label, 'label', source, line) : '',
      file: source.file,
      line,
    };
  }

  function fromObject(record: Record<string, unknown>, line: Line): FileRow[] {
    if (!keys) {
      const names = Object.keys(record);
      const columns = namedColumns(names, 'key', source, line);
      keys = { names, columns, addOthers: otherColumns(names, columns, source) };
    }
    const { names, columns, addOthers } = keys;
    const at = (index: number): unknown => {
      const key = names[index];
      if (key === undefined) return undefined;
      if (Object.hasOwn(record, key)) return record[key];
      return Object.entries(record).find(([name]) => normalName(name) === normalName(key))?.[1];
    };
    const text = at(columns.text);
    if (text === undefined) {
      const found = Object.keys(record).find((name) => !names.includes(name));
      const instead = found === undefined ? '' : `; found ${quote(found)}`;
      throw problem(source, line, `no ${quote(names[columns.text])} key, which the first record has${instead}.`);
    }
    const cell = (index: number): string => (typeof at(index) === 'object' ? '' : String(at(index) ?? '').trim());
    // A record may list all the texts of its label. Single words are more likely the tokens of one text.
    const isSentence = (item: unknown): boolean => typeof item === 'string' && item.trim().includes(' ');
    listsTexts ||= Array.isArray(text) && (text.some(isSentence) || source.textColumn !== undefined);
    const texts: unknown[] = listsTexts && Array.isArray(text) ? text : [text];
    return texts.map((one) => addOthers(toRow(one, at(columns.label), line), cell));
  }

  function fromList(record: unknown[], line: Line): FileRow[] {
    if (!positions) {
      const names = record.map((cell) => (typeof cell === 'string' ? cell : ''));
      if (source.header !== false && isHeader(names, source)) {
        positions = namedColumns(names, 'column', source, line);
        width = names.length;
        return [];
      }
      positions = unnamedColumns(source);
    }
    if (record.length > width) {
      throw problem(
        source,
        line,
        `a list of ${record.length} where ${width} are expected. Choose from longer ones with --text-column and --label-column.`,
      );
    }
    return [toRow(record[positions.text], record[positions.label], line)];
  }

  return (record, line) => {
    const turns = source.labelled || source.textColumn !== undefined ? undefined : usersTurns(record);
    if (turns) return turns.map((text) => toRow(text, undefined, line));
    if (isObject(record) && pathsGiven(source)) return [...rowsAtPaths(JsonValue.onLine(record, source, line))];
    if (isObject(record)) return fromObject(record, line);
    return Array.isArray(record) ? fromList(record, line) : [toRow(record, undefined, line)];
  };
}
