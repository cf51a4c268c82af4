/** A cell's size, for guessing its time. */
export interface Work {
  method: string;
  rows: number;
}

/** Guesses the time of the cells to come from what a training row has cost so far, under the same method if it has run. */
export class TimeLeft {
  readonly #pending = new Map<string, number>();
  readonly #spent = new Map<string, { rows: number; seconds: number }>();

  constructor(work: readonly Work[]) {
    for (const { method, rows } of work) this.#pending.set(method, (this.#pending.get(method) ?? 0) + rows);
  }

  /** A cell is over. `seconds` is left out if it was not computed, and so says nothing about speed. */
  finish({ method, rows }: Work, seconds?: number): void {
    this.#pending.set(method, (this.#pending.get(method) ?? 0) - rows);
    if (seconds === undefined) return;
    for (const key of [method, '']) {
      const spent = this.#spent.get(key) ?? { rows: 0, seconds: 0 };
      this.#spent.set(key, { rows: spent.rows + rows, seconds: spent.seconds + seconds });
    }
  }

  /** Undefined until a cell has been computed. */
  get seconds(): number | undefined {
    const overall = this.#spent.get('');
    if (!overall) return undefined;
    let total = 0;
    for (const [method, rows] of this.#pending) {
      const spent = this.#spent.get(method) ?? overall;
      total += (rows * spent.seconds) / spent.rows;
    }
    return total;
  }
}
