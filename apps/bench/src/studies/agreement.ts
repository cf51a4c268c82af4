// How well groups agree with labels. Both lists have one entry for each text.
import { sum } from '@ood/runtime/math';
import { munkres } from 'munkres';

type Partition = readonly (string | number)[];

function crossTable(labels: Partition, groups: Partition): number[][] {
  const [rows, columns] = [labels, groups].map(
    (names) => new Map([...new Set(names)].map((name, index) => [name, index])),
  );
  const table = Array.from(rows, () => new Array<number>(columns.size).fill(0));
  for (const [text, label] of labels.entries()) table[rows.get(label) as number][columns.get(groups[text]) as number]++;
  return table;
}

/** The share of texts that are right under the best one-to-one match of groups to labels. */
export function clusteringAccuracy(labels: Partition, groups: Partition): number {
  const table = crossTable(labels, groups);
  const pairs = munkres(table.map((row) => row.map((count) => -count)));
  return sum(pairs.map(([row, column]) => table[row][column])) / labels.length;
}

/** Hubert and Arabie's (1985) adjusted Rand index: 0 by chance, and 1 for the same partition. */
export function adjustedRand(labels: Partition, groups: Partition): number {
  const table = crossTable(labels, groups);
  const pairsWithin = (sizes: number[]): number => sum(sizes.map((size) => (size * (size - 1)) / 2));
  const byLabel = pairsWithin(table.map(sum));
  const byGroup = pairsWithin(table[0].map((_, column) => sum(table.map((row) => row[column]))));
  const expected = (byLabel * byGroup) / pairsWithin([labels.length]);
  return (pairsWithin(table.flat()) - expected) / ((byLabel + byGroup) / 2 - expected);
}
