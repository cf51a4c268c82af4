import type { Random } from '@ood/core';
import { InputError } from '@ood/core/errors';

/** How likely a word is to be drawn as a substitute, given its count (Gangal et al. 2020, section 2). */
const WEIGHTS = {
  uniform: (): number => 1,
  unigram: (count: number): number => count,
  uniroot: Math.sqrt,
};

export type NoiseKind = keyof typeof WEIGHTS;
export const NOISE_KINDS = Object.keys(WEIGHTS) as readonly NoiseKind[];

export interface NoiserOptions {
  kind: NoiseKind;
  /** The words to draw from, with their counts in the training rows. */
  counts: ReadonlyMap<string, number>;
  /** The chance that a word is replaced; it may be replaced by itself. Default 0.5. */
  rate?: number;
}

export type Noiser = (words: readonly string[], random: Random) => string[];

/**
 * Makes a function that substitutes words at random.
 *
 * @example
 * const noise = createNoiser({ kind: 'uniroot', counts: new Map([['set', 9], ['alarm', 4]]) });
 * noise(['set', 'an', 'alarm'], new Random(0));
 */
export function createNoiser({ kind, counts, rate = 0.5 }: NoiserOptions): Noiser {
  if (!NOISE_KINDS.includes(kind)) throw InputError.unknown('noise', kind, NOISE_KINDS);
  if (!(rate >= 0 && rate <= 1)) throw new InputError(`The noise rate is from 0 to 1; got ${rate}.`);
  if (counts.size === 0) throw new InputError('Noise needs at least one word to draw from.');

  const words = [...counts.keys()];
  let total = 0;
  const cumulative = Float64Array.from(counts, ([word, count]) => {
    if (!(count > 0 && count < Infinity))
      throw new InputError(`The count of "${word}" must be positive; got ${count}.`);
    total += WEIGHTS[kind](count);
    return total;
  });

  function draw(random: Random): string {
    const point = random.uniform() * total;
    let [low, high] = [0, words.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (cumulative[middle] > point) high = middle;
      else low = middle + 1;
    }
    return words[low];
  }

  return (sentence, random) => sentence.map((word) => (random.uniform() < rate ? draw(random) : word));
}
