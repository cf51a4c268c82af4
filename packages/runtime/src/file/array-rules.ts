import { all, type Rule, rule, shape, whole } from '../checks/rules.ts';
import type { ByteMatrix } from '../math/byte-matrix.ts';
import type { Matrix } from '../math/matrix.ts';

type Numbers = Float32Array | Float64Array | Int32Array | Uint8Array | Int8Array;

export interface Bounds {
  length?: number;
  least?: number;
  most?: number;
  ascending?: boolean;
}

/** A typed array of finite numbers. */
export function numbers(kind: { name: string }, bounds: Bounds = {}): Rule {
  const { length, least = -Number.MAX_VALUE, most = Number.MAX_VALUE, ascending } = bounds;
  const isKind = (value: Numbers): boolean => ArrayBuffer.isView(value) && value[Symbol.toStringTag] === kind.name;
  return all(
    rule(`a ${kind.name}`, isKind),
    rule(`${length} long`, (values: Numbers) => values.length === (length ?? values.length)),
    rule(`within its range${ascending ? ', and in order' : ''}`, (values: Numbers) => {
      // Any byte will do, and there may be a hundred million.
      if (values.BYTES_PER_ELEMENT === 1) return true;
      for (let at = 0, low = least; at < values.length; at++) {
        if (!(values[at] >= low && values[at] <= most)) return false;
        if (ascending) low = values[at];
      }
      return true;
    }),
  );
}

export const matrix = (rows?: number, columns?: number): Rule =>
  shape<Matrix>((own) => ({
    rows: whole(rows ?? 0, rows),
    columns: whole(columns ?? 0, columns),
    data: numbers(Float32Array, { length: own.rows * own.columns }),
  }));

export const byteMatrix = (rows?: number, columns?: number): Rule =>
  shape<ByteMatrix>((own) => ({
    rows: whole(rows ?? 1, rows),
    columns: whole(columns ?? 1, columns),
    bytes: numbers(Int8Array, { length: own.rows * own.columns }),
    scales: numbers(Float32Array, { length: own.rows, least: 0 }),
  }));

export const bytes: Rule = all(
  numbers(Uint8Array),
  rule('more than empty', ({ length }: Uint8Array) => length > 0),
);
