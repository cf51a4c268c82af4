import { sum } from './vector.ts';

/**
 * The indices of `count` items at even steps along their weights, from `offset` (0 to 1) of the first step: a systematic
 * sample. A heavy item comes up more than once.
 */
export function evenSteps(weights: ArrayLike<number>, count: number, offset: number): number[] {
  const step = sum(weights) / count;
  const indices: number[] = [];
  for (let index = 0, reached = 0; index < weights.length; index++) {
    reached += weights[index];
    while (indices.length < count && (indices.length + offset) * step < reached) indices.push(index);
  }
  return indices;
}

/** The items in an order of which every start is spread over the whole list, by the golden ratio. */
export function scatter<Item>(items: readonly Item[]): Item[] {
  const turn = (index: number): number => (0.5 + index * 0.618033988749895) % 1;
  const scattered: Item[] = [];
  for (const [rank, index] of [...items.keys()].sort((a, b) => turn(a) - turn(b)).entries())
    scattered[index] = items[rank];
  return scattered;
}
