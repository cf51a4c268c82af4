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
  const weighted = new Float32Array(keys.length);
  let squares = 0;
  for (let i = 0; i < keys.length; i++) {
    const place = placeOf(table.keys, keys[i]);
    weighted[i] = values[i] * (place < 0 ? table.unseen : table.weights[place]);
    squares += weighted[i] * weighted[i];
  }
  const length = Math.sqrt(squares);
  for (let i = 0; i < keys.length; i++) weighted[i] /= length;
  return weighted;
}
