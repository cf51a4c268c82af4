// Grouping and counting, with no Node import.

/** The items of each key, in the order in which keys first occur. Node 20 lacks `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The middle value, or the mean of the two middle ones. NaN when there are none. */
export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Wilson's lower bound on a share that was seen among so many rows, `z` standard deviations out. */
export function wilsonBound(share: number, rows: number, z: number): number {
  const spread = z * Math.sqrt((share * (1 - share)) / rows + z ** 2 / (4 * rows ** 2));
  return Math.max(0, (share + z ** 2 / (2 * rows) - spread) / (1 + z ** 2 / rows));
}

/** "1 text", "2 texts". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
