import { type Algebra, classMeans, dot, type Matrix, pickRows, rowOf } from '@ood/runtime/math';
import { type Features, type InvertedIndex, invert, type Sparse, similarities } from '@ood/runtime/similarity';

/** The mean features of each group, so that a text's product with them is its mean similarity to the members. */
export interface Centres {
  dense: Matrix;
  sparse: InvertedIndex;
}

export interface Member {
  row: number;
  /** Its mean similarity to the rest of its group. */
  fit: number;
}

export function centresOf({ dense, sparse }: Features, groups: readonly number[][]): Centres {
  const groupOfRow = groups.flatMap((members, group) => members.map(() => group));
  const means = groups.map((members): Sparse => {
    const sums = new Map<number, number>();
    for (const row of members) {
      const { keys, values } = sparse[row];
      for (const [i, key] of keys.entries()) sums.set(key, (sums.get(key) ?? 0) + values[i] / members.length);
    }
    return { keys: Int32Array.from(sums.keys()), values: Float32Array.from(sums.values()) };
  });
  return { dense: classMeans(pickRows(dense, groups.flat()), groupOfRow, groups.length), sparse: invert(means) };
}

export async function fitsOfMembers(
  features: Features,
  groups: readonly number[][],
  algebra: Algebra,
): Promise<Member[][]> {
  const { dense, sparse } = centresOf(features, groups);
  const closeness = await similarities(features, dense, sparse, algebra);
  return groups.map((members, group) =>
    members.map((row) => {
      const [vector, { values }] = [rowOf(features.dense, row), features.sparse[row]];
      const others = members.length * rowOf(closeness, row)[group] - dot(vector, vector) - dot(values, values);
      return { row, fit: others / Math.max(1, members.length - 1) };
    }),
  );
}
