import { rowOf } from '../math/matrix.ts';
import { dot } from '../math/vector.ts';
import type { HeadRows } from './head-rows.ts';
import { TWIN_COSINE } from './recipe.ts';

/** Comparing vectors takes time by the square of a class's size. Sets this large are collected, and not written by one hand. */
const MOST_ROWS_COMPARED = 5000;

/**
 * The rows that their class can spare, in sets of twins: texts that differ only in case, spacing and punctuation, or whose
 * vectors are very near. Twins are left out together, since one that stayed would vouch for the others.
 * People write examples as variations of a few sentences, and the threshold would be too strict for anyone else's.
 */
export function sparedTwins(
  { texts, vectors, labels }: Pick<HeadRows, 'texts' | 'vectors' | 'labels'>,
  mayLeave: (row: number) => boolean,
): number[][] {
  const byClass: Map<string, number[]>[] = [];
  for (const [row, label] of labels.entries()) {
    if (!mayLeave(row)) continue;
    const key = texts[row].toLowerCase().replace(/[\s\p{P}]/gu, '');
    byClass[label] ??= new Map();
    byClass[label].set(key, [...(byClass[label].get(key) ?? []), row]);
  }
  return byClass.flatMap((byKey) => {
    const copies = [...byKey.values()];
    if (copies.length < 2) return [];
    if (labels.length > MOST_ROWS_COMPARED) return copies;
    const families: number[][] = [];
    for (const rows of copies) {
      const family = families.find(([first]) => dot(rowOf(vectors, first), rowOf(vectors, rows[0])) >= TWIN_COSINE);
      if (family) family.push(...rows);
      else families.push([...rows]);
    }
    // Without most of its rows a class would be another one, and its texts would look stranger than they are.
    return families.flatMap((family) =>
      family.length > copies.length / 2 ? copies.filter(([row]) => family.includes(row)) : [family],
    );
  });
}
