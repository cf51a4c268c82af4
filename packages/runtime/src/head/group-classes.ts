import type { Random } from '@ood/core/random';
import { type Matrix, mapRows, pickRows, rowOf } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { argMax, dot } from '../math/vector.ts';
import type { Classes } from './weigh-ngrams.ts';

export interface GroupSizes {
  /** Up to this many rows are solved as one. */
  exactRows: number;
  /** Past that, a group has at most this many rows of its own classes, */
  ownRows: number;
  /** and this many of the nearest other rows. */
  rivalRows: number;
}

export const GROUP_SIZES: GroupSizes = { exactRows: 10_000, ownRows: 3000, rivalRows: 2500 };

export interface Group {
  classes: number[];
  /** The rows of those classes, class after class. */
  own: number[];
  rivals: number[];
}

/**
 * Splits the regression into ones of bounded size, which keeps its cost linear in the rows. Rows far from a class hardly
 * move its output, so neighbouring classes are solved together against their nearest rivals alone.
 */
export async function groupClasses(
  vectors: Matrix,
  { labels, sizes }: Classes,
  centres: Matrix,
  { exactRows, ownRows, rivalRows }: GroupSizes,
  { algebra, random }: { algebra: Algebra; random: Random },
): Promise<Group[]> {
  const all = Array.from({ length: vectors.rows }, (_, row) => row);
  if (vectors.rows <= exactRows) {
    return [{ classes: [...sizes.keys()], own: all.slice(0, labels.length), rivals: all.slice(labels.length) }];
  }
  let first = 0;
  const members = sizes.map((size) => {
    first += size;
    return random.shuffle(all.slice(first - size, first)).slice(0, ownRows);
  });

  const groups: Group[] = [];
  const left = [...sizes.keys()];
  while (left.length > 0) {
    const group: Group = { classes: [], own: [], rivals: [] };
    const direction = new Float32Array(centres.columns);
    while (left.length > 0) {
      const nearest = argMax(left.map((label) => dot(rowOf(centres, label), direction)));
      const label = left[nearest];
      if (group.own.length + members[label].length > ownRows) break;
      left.splice(nearest, 1);
      group.classes.push(label);
      group.own.push(...members[label]);
      for (const [i, value] of rowOf(centres, label).entries()) direction[i] += value;
    }
    const products = await algebra.multiply(vectors, pickRows(centres, group.classes), { transposeB: true });
    const closeness = mapRows(products, (row) => row[argMax(row)]);
    const inside = new Set(group.classes);
    const others = all.filter((row) => !inside.has(labels[row]));
    groups.push({ ...group, rivals: others.sort((a, b) => closeness[b] - closeness[a]).slice(0, rivalRows) });
  }
  return groups;
}
