import type { Sparse } from './char-ngrams.ts';

/** Sparse rows, stored by key. The entries of `keys[i]` run from `starts[i]` to `starts[i + 1]`, in the order of their rows. */
export interface InvertedIndex {
  /** In ascending order. */
  keys: Int32Array;
  starts: Int32Array;
  rows: Int32Array;
  values: Float32Array;
}

export function invert(sparse: readonly Sparse[]): InvertedIndex {
  const next = new Map<number, number>();
  for (const row of sparse) for (const key of row.keys) next.set(key, (next.get(key) ?? 0) + 1);
  const keys = Int32Array.from(next.keys()).sort();
  const starts = new Int32Array(keys.length + 1);
  for (const [place, key] of keys.entries()) {
    starts[place + 1] = starts[place] + (next.get(key) as number);
    next.set(key, starts[place]);
  }
  const [rows, values] = [new Int32Array(starts[keys.length]), new Float32Array(starts[keys.length])];
  for (const [row, entries] of sparse.entries()) {
    for (let i = 0; i < entries.keys.length; i++) {
      const at = next.get(entries.keys[i]) as number;
      next.set(entries.keys[i], at + 1);
      rows[at] = row;
      values[at] = entries.values[i];
    }
  }
  return { keys, starts, rows, values };
}

/** The place of a key among ascending keys of 30 bits, or −1. */
export function placeOf(keys: Int32Array, key: number): number {
  // Hashes make every comparison a coin's toss, so it adds a masked step where a branch would be mispredicted.
  let low = 0;
  for (let left = keys.length; left > 1; ) {
    const half = left >> 1;
    low += half & ((keys[low + half] - key - 1) >> 31);
    left -= half;
  }
  return keys.length > 0 && keys[low] === key ? low : -1;
}

/** Adds the query's product with each row to `sums`, for as many rows as `sums` has places. */
export function addProducts({ keys, starts, rows, values }: InvertedIndex, query: Sparse, sums: Float32Array): void {
  const limit = sums.length;
  for (let i = 0; i < query.keys.length; i++) {
    const place = placeOf(keys, query.keys[i]);
    if (place < 0) continue;
    const weight = query.values[i];
    for (let at = starts[place], end = starts[place + 1]; at < end; at++) {
      const row = rows[at];
      if (row >= limit) break;
      sums[row] += weight * values[at];
    }
  }
}
