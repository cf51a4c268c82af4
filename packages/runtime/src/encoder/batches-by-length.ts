/** The indices of the items, in batches whose items all have the same length, and so need no padding. */
export function batchesByLength(items: readonly { length: number }[], size: (length: number) => number): number[][] {
  const filling = new Map<number, number[]>();
  const batches: number[][] = [];
  for (const [index, { length }] of items.entries()) {
    let batch = filling.get(length);
    if (!batch || batch.length >= size(length)) {
      batch = [];
      filling.set(length, batch);
      batches.push(batch);
    }
    batch.push(index);
  }
  return batches;
}
