import { createScanner, type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';

export interface Position {
  offset: number;
  line: number;
}

/** Where each member of the list or object at a position starts, by its index or key. */
export function positionsOfMembers(json: string, start: Position): Map<string | number, Position> {
  const scanner = createScanner(json, true);
  scanner.setPosition(start.offset);
  const next = (): string | undefined => {
    scanner.scan();
    return json[scanner.getTokenOffset()];
  };
  const members = new Map<string | number, Position>();
  const isList = next() === '[';
  for (let depth = 1, before = ',', key = ''; depth > 0; ) {
    const mark = next();
    if (mark === undefined) break;
    if (depth === 1 && before === (isList ? ',' : ':')) {
      const line = start.line + scanner.getTokenStartLine();
      members.set(isList ? members.size : key, { offset: scanner.getTokenOffset(), line });
    }
    if (mark === '"') key = scanner.getTokenValue();
    depth += Number('[{'.includes(mark)) - Number(']}'.includes(mark));
    before = mark;
  }
  return members;
}

/** The first syntax error. `JSON.parse` does not always say where that is. */
export function firstSyntaxError(json: string): (Position & { reason: string }) | undefined {
  return search(json, (found) => ({
    onError: (code, offset, _length, line) =>
      found({
        line: line + 1,
        offset,
        reason: printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase(),
      }),
  }));
}

/** A key that one object has twice, if possible the outermost object. `JSON.parse` keeps only its last value. */
export function repeatedKey(json: string): { line: number; key: string; outermost: boolean } | undefined {
  const open: Set<string>[] = [];
  let inner: ReturnType<typeof repeatedKey>;
  const outer = search<typeof inner>(json, (found) => ({
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (key, _offset, _length, line, _column, here) => {
      const seen = open[open.length - 1];
      if (seen.has(key) && here().length === 0) found({ line: line + 1, key, outermost: true });
      if (seen.has(key)) inner ??= { line: line + 1, key, outermost: false };
      seen.add(key);
    },
  }));
  return outer ?? inner;
}

/** Valid JSON with quotes around each number that would not come back as written, such as 1.10 or a long id. */
export function quoteInexactNumbers(json: string): string {
  if (!/[:,[]\s*(-0|-?\d{16}|-?\d+[.eE])/.test(json)) return json;
  let [quoted, done] = ['', 0];
  search(json, () => ({
    onLiteralValue: (value, offset, length) => {
      if (typeof value !== 'number') return;
      const written = json.slice(offset, offset + length);
      if (String(value) === written) return;
      quoted += `${json.slice(done, offset)}"${written}"`;
      done = offset + length;
    },
  }));
  return quoted + json.slice(done);
}

function search<Result>(json: string, visitor: (found: (result: Result) => never) => JSONVisitor): Result | undefined {
  let result: Result | undefined;
  const found = (value: Result): never => {
    result = value;
    throw STOP;
  };
  try {
    visit(json, visitor(found), { disallowComments: true });
  } catch (error) {
    // Nesting too deep for the stack only costs the message its line.
    if (error !== STOP && !(error instanceof RangeError)) throw error;
  }
  return result;
}

const STOP = new Error('found');
