import { groupBy } from '@ood/core/tally';
import { textKey } from '@ood/runtime/examples';
import { charNgrams } from '@ood/runtime/similarity';
import type { Duplicate, PlacedRow } from './findings.ts';

/** The share of their n-grams (Jaccard's index) that near-duplicates have in common. */
const ALIKE = 0.75;
const MOST_PAIRS = 1000;

/**
 * The same text, and then nearly the same, under different labels.
 *
 * @param meaningOf gives one name to all the labels that mean out of scope
 */
export function findDuplicates(rows: readonly PlacedRow[], meaningOf: (label: string) => string): Duplicate[] {
  const differ = (among: PlacedRow[]): boolean => new Set(among.map(({ label }) => meaningOf(label))).size > 1;
  const same = [...groupBy(rows, ({ text }) => textKey(text))];
  const exact = same.map(([, own]) => own).filter(differ);
  const ngrams = same.map(([key]) => new Set(charNgrams(key.replace(/\p{P}/gu, '')).keys));
  const firsts = same.map(([, [first]]) => first);
  const meanings = firsts.map(({ label }) => meaningOf(label));
  const near: PlacedRow[][] = [];
  for (const [a, b] of alikePairs(ngrams, (a, b) => meanings[a] !== meanings[b]))
    if (near.push([firsts[a], firsts[b]]) === MOST_PAIRS) break;
  return [
    ...exact.map((own) => ({
      rows: own,
      exact: true,
      advice: 'A text can have one answer. Keep it under one label, and delete the others.',
    })),
    ...near.map((own) => ({
      rows: own,
      exact: false,
      advice:
        'If these mean the same, give them one label. If the small difference is the point, add more pairs that show it.',
    })),
  ];
}

/** Two sets that are alike must share one of their rarest few members, so only those are indexed: prefix filtering. */
export function* alikePairs(
  sets: readonly Set<number>[],
  wanted: (a: number, b: number) => boolean,
): Iterable<[number, number]> {
  const frequency = new Map<number, number>();
  for (const set of sets) for (const key of set) frequency.set(key, (frequency.get(key) ?? 0) + 1);
  const holders = new Map<number, number[]>();
  for (const [row, set] of sets.entries()) {
    const rarest = [...set].sort((a, b) => (frequency.get(a) as number) - (frequency.get(b) as number) || a - b);
    const candidates = new Set<number>();
    for (const key of rarest.slice(0, set.size - Math.ceil(ALIKE * set.size) + 1)) {
      const earlier = holders.get(key) ?? [];
      for (const other of earlier) candidates.add(other);
      earlier.push(row);
      holders.set(key, earlier);
    }
    for (const other of candidates) if (wanted(other, row) && areAlike(rarest, sets[other])) yield [other, row];
  }
}

function areAlike(keys: readonly number[], other: ReadonlySet<number>): boolean {
  const needed = (ALIKE * (keys.length + other.size)) / (1 + ALIKE);
  let possible = keys.length;
  for (const key of keys) if (!other.has(key) && --possible < needed) return false;
  return possible >= needed;
}
