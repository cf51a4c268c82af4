import { Random } from '@ood/core/random';
import type { TrainingData, TrainingRow } from './example.ts';

/** Up to so many rows of each intent, in a random order. */
export function fewOfEach({ rows, labels, seed }: TrainingData, limit: number): TrainingRow[] {
  const taken = labels.map(() => 0);
  return new Random(seed).shuffle(rows).filter(({ label }) => taken[label]++ < limit);
}
