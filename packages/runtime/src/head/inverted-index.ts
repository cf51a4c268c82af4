import type { Sparse } from './char-ngrams.ts';
import { KeyNumbers } from './key-numbers.ts';

/** Sparse rows, stored by key. The entries of `keys[i]` run from `starts[i]` to `starts[i + 1]`, in the order of their rows. */
export interface InvertedIndex {
  /** In ascending order. */
  keys: Int32Array;
  starts: Int32Array;
  rows: Int32Array;
  values: Float32Array;
}

export function invert(sparse: readonly Sparse[]): InvertedIndex {
  const numbers = new KeyNumbers();
  const numberOfEntry = new Int32Array(sparse.reduce((total, { keys }) => total + keys.length, 0));
  let entry = 0;
  for (const { keys } of sparse)
    for (let i = 0; i < keys.length; i++) numberOfEntry[entry++] = numbers.numberOf(keys[i]);
  // By a key's number: first its count, and then where its next entry goes.
  const next = new Int32Array(numbers.size);
  for (let at = 0; at < entry; at++) next[numberOfEntry[at]]++;
  const keys = numbers.keys.slice(0, numbers.size).sort();
  const starts = new Int32Array(keys.length + 1);
  for (let place = 0; place < keys.length; place++) {
    const number = numbers.numberOf(keys[place]);
    starts[place + 1] = starts[place] + next[number];
    next[number] = starts[place];
  }
  const [rows, values] = [new Int32Array(entry), new Float32Array(entry)];
  entry = 0;
  for (const [row, own] of sparse.entries()) {
    for (let i = 0; i < own.keys.length; i++) {
      const at = next[numberOfEntry[entry++]]++;
      rows[at] = row;
      values[at] = own.values[i];
    }
  }
  return { keys, starts, rows, values };
}

/** The place of a key among ascending keys of 30 bits, or −1. */
export function placeOf(keys: Int32Array, key: number): number {
  const last = keys.length - 1;
  if (last < 0) return -1;
  // Keys are hashes, and so evenly spread. Each guess by their spacing takes the root of the distance that is left.
  const density = keys.length / 2 ** 30;
  let at = (key * density) | 0;
  for (let guess = 0; guess < 2; guess++) at = Math.max(0, Math.min(last, (at + (key - keys[at]) * density) | 0));
  while (at > 0 && keys[at] > key) at--;
  while (at < last && keys[at] < key) at++;
  return keys[at] === key ? at : -1;
}

/** Adds the query's product with each row to `sums`, for as many rows as `sums` has places. */
export function addProducts({ keys, starts, rows, values }: InvertedIndex, query: Sparse, sums: Float32Array): void {
  const limit = sums.length;
  for (let i = 0; i < query.keys.length; i++) {
    const place = placeOf(keys, query.keys[i]);
    if (place < 0) continue;
    const weight = query.values[i];
    const end = starts[place + 1];
    let at = starts[place];
    // Four at a time takes a third less.
    for (; at + 3 < end && rows[at + 3] < limit; at += 4) {
      sums[rows[at]] += weight * values[at];
      sums[rows[at + 1]] += weight * values[at + 1];
      sums[rows[at + 2]] += weight * values[at + 2];
      sums[rows[at + 3]] += weight * values[at + 3];
    }
    for (; at < end && rows[at] < limit; at++) sums[rows[at]] += weight * values[at];
  }
}
