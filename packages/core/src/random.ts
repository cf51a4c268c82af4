import { InputError } from './errors.ts';

const STATE_WORDS = 624;
const TWIST_OFFSET = 397;

/**
 * The seeded generator: MT19937, drawn from as NumPy's `RandomState` does, because the papers' class splits depend on it.
 *
 * @example
 * new Random(0).shuffle([0, 1, 2, 3, 4]); // [2, 0, 1, 3, 4], as in NumPy
 */
export class Random {
  readonly #state = new Uint32Array(STATE_WORDS);
  #next = STATE_WORDS;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32) {
      throw new InputError(`A seed is a whole number from 0 to ${2 ** 32 - 1}; got ${seed}.`);
    }
    this.#state[0] = seed;
    for (let i = 1; i < STATE_WORDS; i++) {
      const previous = this.#state[i - 1];
      this.#state[i] = Math.imul(1812433253, previous ^ (previous >>> 30)) + i;
    }
  }

  /** A whole number from 0 to 2³² − 1. */
  uint32(): number {
    if (this.#next === STATE_WORDS) this.#twist();
    let word = this.#state[this.#next++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  /** Uniform in [0, 1), with 53 random bits. */
  uniform(): number {
    return ((this.uint32() >>> 5) * 2 ** 26 + (this.uint32() >>> 6)) / 2 ** 53;
  }

  /** Standard normal (Box and Muller's transform; not NumPy's sequence). */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    if (count <= 1) return 0;
    const mask = -1 >>> Math.clz32(count - 1);
    for (;;) {
      const drawn = (this.uint32() & mask) >>> 0;
      if (drawn < count) return drawn;
    }
  }

  /** A shuffled copy. */
  shuffle<Item>(items: Iterable<Item>): Item[] {
    const shuffled = [...items];
    for (let i = shuffled.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [shuffled[i], shuffled[other]] = [shuffled[other], shuffled[i]];
    }
    return shuffled;
  }

  #twist(): void {
    const state = this.#state;
    for (let i = 0; i < STATE_WORDS; i++) {
      const joined = (state[i] & 0x80000000) | (state[(i + 1) % STATE_WORDS] & 0x7fffffff);
      state[i] = state[(i + TWIST_OFFSET) % STATE_WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    }
    this.#next = 0;
  }
}
