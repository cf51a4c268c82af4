import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';

export type { JSONPath };

/** The line on which the value at a path starts. */
export function lineOfValue(json: string, path: JSONPath): number | undefined {
  return search<number>(json, (found) => {
    const onValue = (_offset: number, _length: number, line: number, _column: number, here: () => JSONPath): void => {
      const at = here();
      if (at.length === path.length && at.every((step, index) => step === path[index])) found(line + 1);
    };
    return { onObjectBegin: onValue, onArrayBegin: onValue, onLiteralValue: (_value, ...place) => onValue(...place) };
  });
}

/** The first syntax error. `JSON.parse` does not always say where that is. */
export function firstSyntaxError(json: string): { line: number; offset: number; reason: string } | undefined {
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

/** The first key that the outermost object has twice. `JSON.parse` would keep only its last value. */
export function firstRepeatedKey(json: string): { line: number; key: string } | undefined {
  const seen = new Set<string>();
  return search(json, (found) => ({
    onObjectProperty: (key, _offset, _length, line, _column, here) => {
      if (here().length > 0) return;
      if (seen.has(key)) found({ line: line + 1, key });
      seen.add(key);
    },
  }));
}

function search<Result>(json: string, visitor: (found: (result: Result) => never) => JSONVisitor): Result | undefined {
  let result: Result | undefined;
  const stop = new Error('found');
  try {
    const found = (value: Result): never => {
      result = value;
      throw stop;
    };
    visit(json, visitor(found), { disallowComments: true });
  } catch (error) {
    // Nesting too deep for the stack only costs the message its line.
    if (error !== stop && !(error instanceof RangeError)) throw error;
  }
  return result;
}
