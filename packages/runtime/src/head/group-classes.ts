import type { Random } from '@ood/core/random';
import { type Matrix, pickRows, rowOf } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { argMax, dot } from '../math/vector.ts';
import type { Classes } from './weigh-ngrams.ts';

export interface GroupSizes {
  /** Up to this many rows are solved as one. */
  exactRows: number;
  /** Past that, neighbouring classes are joined up to this many rows, */
  ownRows: number;
  /** and solved against this many of the nearest other rows. A larger class stands alone, with more rivals. */
  rivalRows: number;
}

/** On validation rows, such groups are as accurate as one regression on Banking and CLINC, and half a point less on StackOverflow. */
export const GROUP_SIZES: GroupSizes = { exactRows: 10_000, ownRows: 1500, rivalRows: 1500 };
/** A huge class gives its regression only so many times `ownRows`, which bounds the cost. */
const LARGEST_CLASS = 2;
/** Such a class needs more rivals than a group does, or they would be outnumbered. */
const RIVALS_OF_LARGE_CLASS = 5 / 3;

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
    return random.shuffle(all.slice(first - size, first)).slice(0, LARGEST_CLASS * ownRows);
  });

  const groups: Group[] = [];
  const left = [...sizes.keys()];
  while (left.length > 0) {
    const group: Group = { classes: [], own: [], rivals: [] };
    const direction = new Float32Array(centres.columns);
    while (left.length > 0) {
      const nearest = argMax(left.map((label) => dot(rowOf(centres, label), direction)));
      const label = left[nearest];
      if (group.own.length > 0 && group.own.length + members[label].length > ownRows) break;
      left.splice(nearest, 1);
      group.classes.push(label);
      group.own.push(...members[label]);
      for (const [i, value] of rowOf(centres, label).entries()) direction[i] += value;
    }
    const products = await algebra.multiply(vectors, pickRows(centres, group.classes), { transposeB: true });
    const inside = new Set(group.classes);
    const rivals = group.own.length > ownRows ? RIVALS_OF_LARGE_CLASS * rivalRows : rivalRows;
    groups.push({ ...group, rivals: closestRows(products, rivals, (row) => !inside.has(labels[row])) });
  }
  return groups;
}

/** By each row's greatest product, the closest first. It runs over all rows for every group, so it sorts only those it takes. */
function closestRows({ rows, columns, data }: Matrix, count: number, mayTake: (row: number) => boolean): number[] {
  const closeness = new Float32Array(rows).fill(-Infinity);
  for (let row = 0; row < rows; row++)
    if (mayTake(row))
      for (let i = 0; i < columns; i++) closeness[row] = Math.max(closeness[row], data[row * columns + i]);
  const least = Math.max(-Number.MAX_VALUE, closeness.toSorted()[Math.max(0, rows - Math.ceil(count))]);
  const closest: number[] = [];
  for (let row = 0; row < rows; row++) if (closeness[row] >= least) closest.push(row);
  return closest.sort((a, b) => closeness[b] - closeness[a]).slice(0, count);
}
