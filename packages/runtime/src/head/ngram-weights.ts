import { dot } from '../math/vector.ts';
import type { Sparse } from './char-ngrams.ts';
import { placeOf } from './inverted-index.ts';

export interface NgramWeights {
  /** In ascending order. */
  keys: Int32Array;
  weights: Float32Array;
  /** The weight of an n-gram that no training row has. It stays in a text's norm, so new words make it less like all. */
  unseen: number;
}

/** The n-grams' values, weighted and scaled to length 1. */
export function applyWeights({ keys, values }: Sparse, table: NgramWeights): Float32Array {
  const weighted = values.map((value, i) => {
    const place = placeOf(table.keys, keys[i]);
    return value * (place < 0 ? table.unseen : table.weights[place]);
  });
  const length = Math.sqrt(dot(weighted, weighted));
  return weighted.map((value) => value / length);
}
