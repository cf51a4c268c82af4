import { Random } from '@ood/core/random';

/** Up to so many rows of each label, in a random order. */
export function fewOfEach<Row extends { label: unknown }>(rows: readonly Row[], limit: number, seed: number): Row[] {
  const taken = new Map<unknown, number>();
  return new Random(seed).shuffle(rows).filter(({ label }) => {
    const before = taken.get(label) ?? 0;
    taken.set(label, before + 1);
    return before < limit;
  });
}
