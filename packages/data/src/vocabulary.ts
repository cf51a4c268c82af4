/**
 * The words of the training rows, and an id for each common one.
 *
 * Rare words share one id with the words that training never saw. A network thus learns where an unknown word is to be
 * expected ("play … by …") and where it is not, which an id that is never trained cannot tell it.
 *
 * @example
 * const vocabulary = Vocabulary.count([{ words: ['play', 'it', 'play'], count: 1 }], 2);
 * ['play', 'it', 'jazz'].map((word) => vocabulary.idOf(word)); // [2, 1, 1]
 */
export class Vocabulary {
  /** Stands before a sentence's first word and after its last. */
  static readonly BOUNDARY = 0;
  static readonly RARE = 1;

  /** Every training word with its count, the most frequent first. */
  readonly counts: ReadonlyMap<string, number>;
  /** The words that have an id of their own, in the order of their ids. */
  readonly commonWords: readonly string[];
  readonly #ids: Map<string, number>;

  /** @param minCount how often a word must occur to get an id of its own */
  constructor(counts: Iterable<readonly [string, number]>, minCount: number) {
    this.counts = new Map([...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
    this.commonWords = [...this.counts].filter(([, count]) => count >= minCount).map(([word]) => word);
    this.#ids = new Map(this.commonWords.map((word, index) => [word, index + 2]));
  }

  static count(sentences: Iterable<{ words: readonly string[]; count: number }>, minCount: number): Vocabulary {
    const counts = new Map<string, number>();
    for (const { words, count } of sentences) {
      for (const word of words) counts.set(word, (counts.get(word) ?? 0) + count);
    }
    return new Vocabulary(counts, minCount);
  }

  /** The number of ids. */
  get size(): number {
    return this.#ids.size + 2;
  }

  /** The number of training words that share the rare id. */
  get rareWords(): number {
    return this.counts.size - this.#ids.size;
  }

  idOf(word: string): number {
    return this.#ids.get(word) ?? Vocabulary.RARE;
  }
}
