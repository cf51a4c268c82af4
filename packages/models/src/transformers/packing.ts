import { gatherRows, HIDDEN, tf } from '@ood/engine/tensors';

/**
 * A batch of sentences whose tokens lie end to end, as [tokens, hidden], so that no dense layer works on padding. Only
 * attention needs them side by side.
 */
export class Packing {
  readonly lengths: readonly number[];
  /** Where each sentence starts. */
  readonly starts: Int32Array;
  readonly tokens: number;
  readonly #time: number;
  readonly #headRows = new Map<number, { split: Int32Array; merge: Int32Array }>();

  constructor(lengths: readonly number[]) {
    this.lengths = lengths;
    this.starts = new Int32Array(lengths.length);
    for (let row = 1; row < lengths.length; row++) this.starts[row] = this.starts[row - 1] + lengths[row - 1];
    this.tokens = lengths.reduce((sum, length) => sum + length, 0);
    this.#time = Math.max(...lengths);
  }

  /** Each token's place in its sentence, counted from `first`. */
  positions(first: number): Int32Array {
    return Int32Array.from(this.lengths.flatMap((length) => Array.from({ length }, (_, place) => first + place)));
  }

  /** From [tokens, hidden] to [batch, heads, time, hidden / heads]. */
  splitHeads(x: tf.Tensor, heads: number): tf.Tensor {
    const rows = gatherRows(tf.reshape(x, [this.tokens * heads, -1]), this.#rowsFor(heads).split);
    return tf.reshape(rows, [this.lengths.length, heads, this.#time, -1]);
  }

  /** The inverse of `splitHeads`. */
  mergeHeads(x: tf.Tensor): tf.Tensor {
    const [, heads, , size] = x.shape as number[];
    return tf.reshape(gatherRows(tf.reshape(x, [-1, size]), this.#rowsFor(heads).merge), [this.tokens, -1]);
  }

  /** Hides the padding from attention, [batch, 1, 1, time]. */
  paddingMask(): tf.Tensor {
    const time = this.#time;
    const mask = new Float32Array(this.lengths.length * time);
    for (const [row, length] of this.lengths.entries()) mask.fill(HIDDEN, row * time + length, (row + 1) * time);
    return tf.tensor(mask, [this.lengths.length, 1, 1, time]);
  }

  /** Hides later tokens, and with them the padding, [1, 1, time, time]. */
  causalMask(): tf.Tensor {
    const time = this.#time;
    const mask = new Float32Array(time * time);
    for (let query = 0; query < time; query++) mask.fill(HIDDEN, query * time + query + 1, (query + 1) * time);
    return tf.tensor(mask, [1, 1, time, time]);
  }

  /** The mean of each sentence's tokens, [batch, hidden]. */
  mean(x: tf.Tensor): tf.Tensor {
    const shares = new Float32Array(this.lengths.length * this.tokens);
    for (const [row, length] of this.lengths.entries()) {
      const start = row * this.tokens + this.starts[row];
      shares.fill(1 / length, start, start + length);
    }
    return tf.matMul(tf.tensor(shares, [this.lengths.length, this.tokens]), x);
  }

  #rowsFor(heads: number): { split: Int32Array; merge: Int32Array } {
    const known = this.#headRows.get(heads);
    if (known) return known;
    const split = new Int32Array(this.lengths.length * heads * this.#time);
    const merge = new Int32Array(this.tokens * heads);
    for (const [row, length] of this.lengths.entries()) {
      for (let head = 0; head < heads; head++) {
        // The padding repeats the sentence's first token, which a mask then hides.
        const first = (row * heads + head) * this.#time;
        split.fill(this.starts[row] * heads + head, first, first + this.#time);
        for (let place = 0; place < length; place++) {
          const [packed, padded] = [(this.starts[row] + place) * heads + head, first + place];
          split[padded] = packed;
          merge[packed] = padded;
        }
      }
    }
    this.#headRows.set(heads, { split, merge });
    return { split, merge };
  }
}
