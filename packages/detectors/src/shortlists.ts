/** For each row, what turns its product with a query into a closeness: `product × scale − offset`. */
type Terms = Record<'scales' | 'offsets', Float64Array>;

/** How many rows past the wanted ones a list has room for. */
const SPARE = 12;

/**
 * For each query, the `count` closest rows that it has been offered so far, and others that are within the query's margin
 * of those. Of equals, the earlier offer stays.
 */
export class Shortlists {
  readonly #terms: Terms;
  readonly #count: number;
  readonly #margins: Float64Array;
  /** What an offer must exceed. Nearly all do not. */
  readonly #floors: Float64Array;
  readonly #lengths: Int32Array;
  readonly #closeness: Float64Array;
  readonly #rows: Int32Array;

  constructor(count: number, margins: Float64Array, terms: Terms) {
    this.#terms = terms;
    this.#count = count;
    this.#margins = margins;
    this.#floors = new Float64Array(margins.length).fill(-Infinity);
    this.#lengths = new Int32Array(margins.length);
    this.#closeness = new Float64Array(margins.length * (count + SPARE));
    this.#rows = new Int32Array(this.#closeness.length);
  }

  /** Offers a query the rows from `first` on. With `mirrored` the queries are the rows, and each is offered the query too. */
  offer(query: number, first: number, products: Float32Array, mirrored: boolean): void {
    const { scales, offsets } = this.#terms;
    const floors = this.#floors;
    const scale = mirrored ? scales[query] : 0;
    const offset = mirrored ? offsets[query] : 0;
    let floor = floors[query];
    for (let at = 0, row = first; at < products.length; at++, row++) {
      const product = products[at];
      const closeness = product * scales[row] - offsets[row];
      if (closeness > floor) floor = this.#insert(query, row, closeness);
      if (mirrored && product * scale - offset > floors[row]) this.#insert(row, query, product * scale - offset);
    }
  }

  rowsOf(query: number): number[] {
    const first = query * (this.#count + SPARE);
    return [...this.#rows.subarray(first, first + this.#lengths[query])];
  }

  /** Gives the query's new floor. */
  #insert(query: number, row: number, value: number): number {
    const closeness = this.#closeness;
    const rows = this.#rows;
    const room = this.#count + SPARE;
    const first = query * room;
    let length = Math.min(this.#lengths[query] + 1, room);
    let place = first + length - 1;
    for (; place > first && closeness[place - 1] < value; place--) {
      closeness[place] = closeness[place - 1];
      rows[place] = rows[place - 1];
    }
    closeness[place] = value;
    rows[place] = row;
    if (length >= this.#count) {
      const least = closeness[first + this.#count - 1] - this.#margins[query];
      while (closeness[first + length - 1] < least) length--;
      this.#floors[query] = length === room ? closeness[first + length - 1] : least;
    }
    this.#lengths[query] = length;
    return this.#floors[query];
  }
}
