import { HIDDEN, type TensorBackend, tf } from '@ood/engine/tensors';
import { type Bart, decode, encode } from './bart.ts';
import type { Memory } from './blocks.ts';
import { bestTokens, type Choices, type LanguageHead } from './language-head.ts';
import { Packing } from './packing.ts';

/** One beam's next token, and the beam of the step before that it continues. */
export interface Move {
  token: number;
  parent: number;
}

/** BART with its output layer. */
export interface Writer extends Bart {
  head: LanguageHead;
}

/**
 * BART's decoder, one token at a time for the beams of many inputs. The beams of an input share one cache of keys and
 * values, where a mask shows each its own ancestors: so nothing is copied when beams branch or die.
 */
export class CachedDecoder {
  readonly #bart: Writer;
  readonly #backend: TensorBackend;
  #encoded: Memory[];
  #past: Omit<Memory, 'mask'>[] = [];
  /** For each input and beam, where its tokens lie in the cache. */
  #ancestors: number[][][];
  #cached = 0;
  #position = 0;

  constructor(bart: Writer, inputs: readonly (readonly number[])[], backend: TensorBackend) {
    this.#bart = bart;
    this.#backend = backend;
    this.#encoded = backend.run(() => encode(bart, inputs).map((memory) => keepEach(memory)));
    this.#ancestors = inputs.map(() => [[]]);
  }

  /** Takes the same number of moves for each input, and gives each beam's `count` best tokens. 0 skips the output layer. */
  step(moves: readonly (readonly Move[])[], count: number): Promise<Choices[]> {
    const width = moves[0].length;
    this.#ancestors = moves.map((beams, input) =>
      beams.map(({ parent }, beam) => [...this.#ancestors[input][parent], this.#cached + beam]),
    );
    this.#cached += width;
    const ids = Int32Array.from(moves.flat(), ({ token }) => token);
    const positions = new Int32Array(ids.length).fill(this.#position++);

    return this.#backend.run(async () => {
      const mask = this.#mask(width);
      const remember = (layer: number, { keys, values }: Omit<Memory, 'mask'>): Memory => {
        const past = this.#past[layer];
        this.#past[layer] = keepEach(
          past
            ? { keys: tf.concat([past.keys, keys], 2), values: tf.concat([past.values, values], 2) }
            : { keys, values },
        );
        tf.dispose(past);
        return { ...this.#past[layer], mask };
      };
      const packing = new Packing(moves.map(() => width));
      const states = decode(this.#bart, { ids, positions, packing, encoded: this.#encoded, remember });
      return count > 0 ? bestTokens(this.#bart.head, states, count) : [];
    });
  }

  /** Drops all inputs but these, so that finished ones cost nothing. */
  retain(inputs: readonly number[]): void {
    if (inputs.length === this.#ancestors.length) return;
    this.#ancestors = inputs.map((input) => this.#ancestors[input]);
    this.#backend.run(() => {
      const pick = (tensor: tf.Tensor): tf.Tensor => tf.gather(tensor, tf.tensor1d([...inputs], 'int32'));
      const [encoded, past] = [
        this.#encoded.map((part) => keepEach(part, pick)),
        this.#past.map((part) => keepEach(part, pick)),
      ];
      this.dispose();
      [this.#encoded, this.#past] = [encoded, past];
    });
  }

  dispose(): void {
    for (const part of [...this.#encoded, ...this.#past]) tf.dispose(Object.values(part));
  }

  #mask(width: number): tf.Tensor {
    const mask = new Float32Array(this.#ancestors.length * width * this.#cached).fill(HIDDEN);
    for (const [row, places] of this.#ancestors.flat().entries()) {
      for (const place of places) mask[row * this.#cached + place] = 0;
    }
    return tf.tensor(mask, [this.#ancestors.length, 1, width, this.#cached]);
  }
}

function keepEach<Part extends object>(part: Part, change = (tensor: tf.Tensor): tf.Tensor => tensor): Part {
  return Object.fromEntries(Object.entries(part).map(([name, tensor]) => [name, tf.keep(change(tensor))])) as Part;
}
