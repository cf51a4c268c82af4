/** For each query, the closest rows that it has been offered so far. Of equals, the earlier offer stays. */
export class Shortlists {
  /** What an offer must exceed. Nearly all do not, so callers test this first. */
  readonly floors: Float64Array;
  readonly #length: number;
  readonly #closeness: Float64Array;
  readonly #rows: Int32Array;

  constructor(queries: number, length: number) {
    this.#length = length;
    this.floors = new Float64Array(queries).fill(-Infinity);
    this.#closeness = new Float64Array(queries * length).fill(-Infinity);
    this.#rows = new Int32Array(queries * length).fill(-1);
  }

  /** Takes a row that is above the query's floor. */
  add(query: number, row: number, closeness: number): void {
    const first = query * this.#length;
    const last = first + this.#length - 1;
    let place = last;
    for (; place > first && this.#closeness[place - 1] < closeness; place--) {
      this.#closeness[place] = this.#closeness[place - 1];
      this.#rows[place] = this.#rows[place - 1];
    }
    this.#closeness[place] = closeness;
    this.#rows[place] = row;
    this.floors[query] = this.#closeness[last];
  }

  rowsOf(query: number): number[] {
    return Array.from(this.#rows.subarray(query * this.#length, (query + 1) * this.#length)).filter((row) => row >= 0);
  }
}
