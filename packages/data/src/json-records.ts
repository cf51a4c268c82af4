import {
  type Columns,
  candidates,
  hasGivenColumns,
  namedColumns,
  normalName,
  type Role,
  unnamedColumns,
} from './columns.ts';
import { problem } from './messages.ts';
import type { Line, Row, Source } from './row.ts';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A JSON value as a trimmed cell. Numbers count, since labels often are. */
export function toCell(value: unknown, role: Role, source: Source, line: Line): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return String(value).trim();
  throw problem(source, line, `expected one ${role}; found ${Array.isArray(value) ? 'a list' : 'an object'}.`);
}

/**
 * Makes the reader of one file's records: objects, [text, label] pairs or bare texts. The first record settles the keys,
 * so that one which lacks its "label" is not quietly filed under its "category".
 */
export function recordReader(source: Source): (record: unknown, line: Line) => Row[] {
  let keys: Record<Role, string | undefined> | undefined;
  let positions: Columns | undefined;
  let width = hasGivenColumns(source) ? Number.POSITIVE_INFINITY : 2;

  function fromObject(record: Record<string, unknown>, line: Line): [unknown, unknown] {
    const names = Object.keys(record);
    if (!keys) {
      const { text, label } = namedColumns(names, 'key', source, line);
      keys = { text: names[text], label: names[label] };
    }
    const find = (key?: string): string | undefined =>
      key === undefined || Object.hasOwn(record, key)
        ? key
        : names.find((name) => normalName(name) === normalName(key));
    const [text, label] = [find(keys.text), find(keys.label)];
    if (text === undefined)
      throw problem(source, line, `no ${JSON.stringify(keys.text)} key, which the first record has.`);
    return [record[text], label === undefined ? undefined : record[label]];
  }

  function fromList(record: unknown[], line: Line): [unknown, unknown] | undefined {
    if (!positions) {
      const names = record.map((cell) => (typeof cell === 'string' ? cell : ''));
      if (isHeader(names, source)) {
        positions = namedColumns(names, 'column', source, line);
        width = names.length;
        return undefined;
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
    return [record[positions.text], record[positions.label]];
  }

  return (record, line) => {
    const cells = isObject(record)
      ? fromObject(record, line)
      : Array.isArray(record)
        ? fromList(record, line)
        : [record];
    if (!cells) return [];
    const label = source.labelled ? toCell(cells[1], 'label', source, line) : '';
    return [{ text: toCell(cells[0], 'text', source, line), label, line }];
  };
}

/** Whether these strings name both columns. A column given by number proves nothing, so its usual names are tried. */
export function isHeader(names: readonly string[], source: Source): boolean {
  const byName = (given?: string): string | undefined => (/^\s*\d+\s*$/.test(given ?? '') ? undefined : given);
  const options = { textColumn: byName(source.textColumn), labelColumn: byName(source.labelColumn) };
  return (
    source.header !== false &&
    candidates(names, 'text', options).length > 0 &&
    candidates(names, 'label', options).length > 0
  );
}
